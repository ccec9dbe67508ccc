/** The temple: its three curses, their stones, and who leads each colour. */

import type { ComponentChildren } from "preact";
import {
  classes,
  Emblem,
  hoverTip,
  isReader,
  narrow,
  shortName,
  showTip,
  useScene,
} from "../../../ui";
import { Count, Mask, Piece } from "../art/Pieces";
import { type ByColour, COLOURS, type Colour } from "../view";
import { t } from "../words";

export interface Curse {
  stones: number;
  /** The seats that hold most of the colour, or the one that the curse strikes. */
  seats: number[];
  state: "open" | "striking" | "spared";
}

interface Props {
  curses: ByColour<Curse>;
  /** Cards that stand on either side, on a laptop. */
  children?: ComponentChildren;
}

export function Temple({ curses, children }: Props) {
  return (
    <section class="aztec-temple" aria-label={t("curses")}>
      <div class="aztec-shrine">
        <Torch />
        {COLOURS.map((colour) => (
          <Idol key={colour} colour={colour} curse={curses[colour]} />
        ))}
        <Torch />
      </div>
      {children}
    </section>
  );
}

function Torch() {
  return (
    <svg class="aztec-torch" viewBox="0 0 104 96" aria-hidden="true">
      <use href="#aztec-torch" />
    </svg>
  );
}

function Idol({ colour, curse }: { colour: Colour; curse: Curse }) {
  const { stones } = curse;
  const help = t("curse-help", { colour, stones });
  return (
    <button
      type="button"
      class={classes("aztec-idol", curse.state === "striking" && "aztec-striking")}
      data-curse={colour}
      onClick={(event) => showTip(event.currentTarget, help)}
      {...hoverTip(help)}
    >
      <span class="unseen">{t(`curse-${colour}`)}</span>
      <Mask colour={colour} />
      <span class="aztec-niche">
        {narrow.value ? (
          <Count name="stone" count={stones} />
        ) : (
          <span role="img" aria-label={t("stones", { stones })}>
            {Array.from({ length: stones }, (_, index) => (
              <Piece key={index} name="stone" size={stones > 4 ? 18 : 26} />
            ))}
          </span>
        )}
      </span>
      <Lead colour={colour} curse={curse} />
    </button>
  );
}

function Lead({ colour, curse: { seats, state } }: { colour: Colour; curse: Curse }) {
  const players = useScene().players.filter(({ seat }) => seats.includes(seat));
  const sole = players.length === 1 ? players[0] : undefined;
  if (players.length === 0 && state === "open") {
    return (
      <span class="aztec-lead" aria-hidden="true">
        {!narrow.value && t(`curse-${colour}`)}
      </span>
    );
  }
  const key = state === "open" ? (sole ? "lead-sole" : "lead-tied") : `lead-${state}`;
  return (
    <span class="aztec-lead">
      <span class="aztec-leaders">
        {players.map(({ seat, colour, name }) => (
          <Emblem key={seat} colour={colour} size={sole ? 18 : 10} bare={!sole} label={name} />
        ))}
      </span>
      <span class="aztec-lead-text">
        {t(key, { who: sole && shortName(sole), you: sole && isReader(sole) })}
      </span>
      {narrow.value && <span class="aztec-lead-word">{t(`${key}.short`)}</span>}
    </span>
  );
}
