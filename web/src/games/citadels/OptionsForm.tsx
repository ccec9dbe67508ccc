import { useState } from "preact/hooks";
import { Button, Choice, listOf, More, type OptionsProps, Stepper, Toggle } from "../../ui";
import { Medallion } from "./art/Pieces";
import { basePurples, box, starredPurples } from "./cards/figures";
import { castingsOf, PRESETS, presetOf, RANKS } from "./cards/presets";
import { cardName, cardText } from "./cards/texts";
import type { DistrictId, Options } from "./view";
import { t } from "./words";

type Props = OptionsProps<Options>;
type Preset = keyof typeof PRESETS | "free";

const PRESET_NAMES: Preset[] = ["base", "dark_city", "surprise", "free"];

function Summary({ options }: Pick<Props, "options">) {
  const cast = RANKS.map((rank) => options[`rank${rank}`]).filter((casting) => casting !== "none");
  const added = options.add_districts;
  return (
    <>
      <ul class="citadels-cast" aria-label={t("cast")}>
        {cast.map((character) => (
          <li key={character}>
            <Medallion character={character} ranked />
            {cardName(character)}
          </li>
        ))}
      </ul>
      {added.length > 0 && (
        <p class="muted">
          {t("option-added", { count: added.length, names: listOf(added.map(cardName)) })}
        </p>
      )}
    </>
  );
}

function CastChoices({ options, onChange }: Props) {
  return RANKS.map((rank) => {
    const casting = options[`rank${rank}`];
    return (
      <Choice
        key={rank}
        label={t("option-rank", { rank })}
        help={casting === "none" ? t("option-no-ninth.help") : cardText(casting)}
        value={casting}
        choices={castingsOf(rank).map(({ id: value }) => ({
          value,
          label:
            value === "none" ? (
              t("option-no-ninth")
            ) : (
              <span>
                <Medallion character={value} /> {cardName(value)}
              </span>
            ),
        }))}
        onChange={(value) => onChange({ [`rank${rank}`]: value })}
      />
    );
  });
}

/** `list` with that many copies of a district, in the order of `all`. */
function withCopies(all: DistrictId[], list: DistrictId[], district: DistrictId, copies: number) {
  return all.flatMap((id) =>
    id === district ? Array<DistrictId>(copies).fill(id) : list.filter((other) => other === id),
  );
}

function Additions({ options, onChange }: Props) {
  const added = options.add_districts;
  return (
    <More title={t("option-add", { count: added.length })}>
      {starredPurples().map((district) => (
        <Toggle
          key={district}
          label={cardName(district)}
          help={cardText(district)}
          value={added.includes(district)}
          onChange={(on) =>
            onChange({ add_districts: withCopies(starredPurples(), added, district, Number(on)) })
          }
        />
      ))}
    </More>
  );
}

function Removals({ options, onChange }: Props) {
  const removed = options.remove_districts;
  if (options.add_districts.length === 0 && removed === null) return null;
  return (
    <>
      <Toggle
        label={t("option-remove")}
        help={t("option-remove.help", {
          chosen: removed?.length ?? null,
          count: options.add_districts.length,
        })}
        value={removed !== null}
        onChange={(on) => onChange({ remove_districts: on ? [] : null })}
      />
      {removed &&
        basePurples().map((district) => (
          <Stepper
            key={district}
            label={t("option-remove.card", { name: cardName(district) })}
            picture={<b>{cardName(district)}</b>}
            value={removed.filter((other) => other === district).length}
            least={0}
            most={box.districts[district].copies}
            onChange={(copies) =>
              onChange({ remove_districts: withCopies(basePurples(), removed, district, copies) })
            }
          />
        ))}
    </>
  );
}

export function OptionsForm(props: Props) {
  const { options, players, onChange } = props;
  const [asked, setAsked] = useState<Preset | null>(null);
  const openEnded = asked === "free" || asked === "surprise";
  const preset = openEnded ? asked : (presetOf(options, players) ?? "free");

  function choose(next: Preset) {
    setAsked(next);
    if (next !== "free") onChange(PRESETS[next](players));
  }

  return (
    <div class="citadels-options">
      <Choice
        label={t("option-cards")}
        help={t(`preset-${preset}.help`)}
        value={preset}
        choices={PRESET_NAMES.map((value) => ({ value, label: t(`preset-${value}`) }))}
        onChange={choose}
      />
      {preset === "free" ? (
        <>
          <CastChoices {...props} />
          <Additions {...props} />
          <Removals {...props} />
        </>
      ) : (
        <Summary options={options} />
      )}
      {preset === "surprise" && (
        <Button icon="rotate" onClick={() => choose("surprise")}>
          {t("preset-surprise.again")}
        </Button>
      )}
      <Choice
        label={t("option-city-size")}
        help={t("option-city-size.help")}
        value={options.city_size}
        choices={box.city_sizes.map((size) => ({
          value: size,
          label: t("district-count", { size }),
        }))}
        onChange={(size) => onChange({ city_size: size })}
      />
    </div>
  );
}
