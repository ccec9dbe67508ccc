/** The small things of the game: coins, symbols, card backs and medallions. */

import type { ComponentChildren } from "preact";
import { classes, described, GameIcon } from "../../../ui";
import { box } from "../cards/figures";
import type { CharacterId, Colour } from "../view";
import { t } from "../words";
import * as pictures from "./pictures";

const KIND_SHAPES: Record<Colour, string> = {
  yellow: "M-5 4V-3.5L-2.5-.5 0-5 2.5-.5 5-3.5V4z",
  blue: "M-4 5V0Q-4-3.5 0-6 4-3.5 4 0V5H1.5V1H-1.5V5z",
  green: "M-3-5H3L1.5-2Q7 5 0 5-7 5-1.5-2z",
  red: "M0-6 1.7-4V1H4V2.8H1V6H-1V2.8H-4V1H-1.7V-4z",
  purple: "M-3-4H3L5.5-1 0 5.5-5.5-1z",
};

export const PICTURES = { ...pictures };
export const FATE_SIGNS = {
  killed: PICTURES.skull,
  robbed: PICTURES.loot,
  bewitched: PICTURES.spell,
};

type Fate = keyof typeof FATE_SIGNS;

export function Picture({ of }: { of: keyof typeof PICTURES }) {
  return <GameIcon path={PICTURES[of]} outline={44} class="citadels-picture" />;
}

/** The style that paints with a colour, a fate's, or a character's. */
export function tint(name: Colour | Fate | CharacterId) {
  const colour = box.characters[name as CharacterId]?.colour;
  return { "--tint": `var(--citadels-${colour ?? name})` };
}

export function Coin({ children }: { children?: ComponentChildren }) {
  return <span class="citadels-coin">{children}</span>;
}

/** A colour of district, which is never shown without its symbol. */
export function KindBadge({ kind, missing }: { kind: Colour; missing?: boolean }) {
  return (
    <svg
      class={classes("citadels-kind", missing && "missing")}
      style={tint(kind)}
      viewBox="-9 -9 18 18"
      {...described(missing ? undefined : t(`colour-${kind}`))}
    >
      <circle r="8.5" />
      <path d={KIND_SHAPES[kind]} />
    </svg>
  );
}

export function CardBack() {
  return (
    <span class="citadels-back">
      <GameIcon path={PICTURES.castle} />
    </span>
  );
}

/** Two small backs, which stand for a hand. */
export function HandSign() {
  return <span class="citadels-hand-sign" />;
}

export function Medallion({ character, ranked }: { character: CharacterId; ranked?: boolean }) {
  return (
    <span class="citadels-medallion" style={tint(character)}>
      <span class="glass">
        <Picture of={character} />
      </span>
      {ranked && <b class="citadels-rank">{box.characters[character].rank}</b>}
    </span>
  );
}
