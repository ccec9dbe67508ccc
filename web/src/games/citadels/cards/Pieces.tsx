/** The small things of the game: coins, symbols, card backs and medallions. */

import type { ComponentChildren } from "preact";
import { classes, described, GameIcon } from "../../../ui";
import { t } from "../words";
import { box, type CharacterId, type Kind } from "./figures";
import { PICTURES } from "./pictures";

const KIND_SHAPES: Record<Kind, string> = {
  yellow: "M-5 4V-3.5L-2.5-.5 0-5 2.5-.5 5-3.5V4z",
  blue: "M-4 5V0Q-4-3.5 0-6 4-3.5 4 0V5H1.5V1H-1.5V5z",
  green: "M-3-5H3L1.5-2Q7 5 0 5-7 5-1.5-2z",
  red: "M0-6 1.7-4V1H4V2.8H1V6H-1V2.8H-4V1H-1.7V-4z",
  purple: "M-3-4H3L5.5-1 0 5.5-5.5-1z",
};

export function Picture({ path, label }: { path: string; label?: string }) {
  return <GameIcon path={path} outline={44} class="citadels-picture" label={label} />;
}

export function Coin({ children }: { children?: ComponentChildren }) {
  return <span class="citadels-coin">{children}</span>;
}

/** A colour of district, which is never shown without its symbol. */
export function KindBadge({ kind, missing }: { kind: Kind; missing?: boolean }) {
  return (
    <svg
      class={classes("citadels-kind", missing && "missing")}
      data-tint={kind}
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
    <span class="citadels-medallion" data-tint={character}>
      <span class="glass">
        <Picture path={PICTURES[character]} />
      </span>
      {ranked && <b class="citadels-rank">{box.characters[character].rank}</b>}
    </span>
  );
}
