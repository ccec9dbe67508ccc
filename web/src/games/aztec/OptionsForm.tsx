import { Choice, More, type OptionsProps, Stepper, Toggle } from "../../ui";
import { faceName, Jewels } from "./art/Pieces";
import type { Options } from "./view";
import { t } from "./words";

// What the form offers. The engine has the last word, and the page shows its refusal.
const DUOS = ["BB", "BR", "BY", "RR", "RY", "YY"];
const STONE_COSTS = [1, 2, 3];
const ARTEFACT_POINTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const MOST_COPIES = 9;
const MOST_WEIGHT = 99;

type Props = OptionsProps<Options>;

export function OptionsForm(props: Props) {
  const { options, onChange } = props;

  function choice<Name extends "bluff" | "empty_giver" | "tiebreak">(
    name: Name,
    values: Options[Name][],
  ) {
    return (
      <Choice
        label={t(`option-${name}`)}
        value={options[name]}
        choices={values.map((value) => ({ value, label: t(`option-${name}.${value}`) }))}
        onChange={(value) => onChange({ [name]: value })}
      />
    );
  }

  return (
    <>
      <p class="muted">{t("options-are-rulings")}</p>
      {choice("bluff", ["any", "same_count"])}
      <Choice
        label={t("option-stone_cost")}
        value={options.stone_cost}
        choices={STONE_COSTS.map((value) => ({ value, label: t("stone-cost", { points: value }) }))}
        onChange={(cost) => onChange({ stone_cost: cost })}
      />
      <More title={t("options-details")}>
        {choice("empty_giver", ["supply", "nothing"])}
        {choice("tiebreak", ["stones", "none"])}
        <Toggle
          label={t("option-share_jewels")}
          help={t("option-share_jewels.on")}
          value={options.share_jewels}
          onChange={(on) => onChange({ share_jewels: on })}
        />
      </More>
      <Deck {...props} />
      <Duos {...props} />
      <Artefacts {...props} />
    </>
  );
}

function Copies(props: { face: string; copies: number; onChange(copies: number): void }) {
  return (
    <Stepper
      label={faceName(props.face)}
      picture={<Jewels face={props.face} size={22} />}
      value={props.copies}
      least={0}
      most={MOST_COPIES}
      onChange={props.onChange}
    />
  );
}

function Deck({ options: { deck }, onChange }: Props) {
  const faces = Object.entries(deck).sort(([one], [other]) => one.length - other.length);
  const cards = faces.reduce((sum, [, copies]) => sum + copies, 0);
  return (
    <More title={t("options-deck", { cards })}>
      <div class="aztec-steppers">
        {faces.map(([face, copies]) => (
          <Copies
            key={face}
            face={face}
            copies={copies}
            onChange={(next) => onChange({ deck: { ...deck, [face]: next } })}
          />
        ))}
      </div>
    </More>
  );
}

function Duos({ options: { duos }, onChange }: Props) {
  const withCopies = (duo: string, copies: number) =>
    [...duos.filter((other) => other !== duo), ...Array<string>(copies).fill(duo)].sort();
  return (
    <More title={t("options-duos", { duos: duos.length })}>
      <div class="aztec-steppers">
        {DUOS.map((duo) => (
          <Copies
            key={duo}
            face={duo}
            copies={duos.filter((other) => other === duo).length}
            onChange={(copies) => onChange({ duos: withCopies(duo, copies) })}
          />
        ))}
      </div>
    </More>
  );
}

function Artefacts({ options: { artefacts }, onChange }: Props) {
  const withWeight = (points: number, weight: number) =>
    Object.fromEntries(
      Object.entries<number>({ ...artefacts, [points]: weight }).filter(([, n]) => n > 0),
    );
  return (
    <More title={t("option-artefacts")}>
      <p class="muted">{t("option-artefacts.help")}</p>
      <div class="aztec-steppers">
        {ARTEFACT_POINTS.map((points) => (
          <Stepper
            key={points}
            label={t("artefact-worth", { points })}
            value={artefacts[points] ?? 0}
            least={0}
            most={MOST_WEIGHT}
            onChange={(weight) => onChange({ artefacts: withWeight(points, weight) })}
          />
        ))}
      </div>
    </More>
  );
}
