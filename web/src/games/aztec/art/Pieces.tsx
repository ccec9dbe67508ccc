/** The game's pieces, drawn from the symbols of `pieces.svg`. */

import type { ComponentChildren } from "preact";
import { classes, described, Emblem, type Player, signed } from "../../../ui";
import type { Verb } from "../moves";
import type { Colour, Face } from "../view";
import { t } from "../words";

type PieceName = `jewel-${Colour}` | "stone" | "artefact" | Verb;

interface PieceProps {
  name: PieceName;
  size?: number;
  label?: string;
}

export function Piece({ name, size = 20, label }: PieceProps) {
  return (
    <svg class="icon aztec-piece" width={size} height={size} {...described(label)}>
      <use href={`#aztec-${name}`} />
    </svg>
  );
}

export function faceName(face: Face): string {
  return t(`face-${face}`);
}

/** A face's jewels in a row, to stand in a line of text. */
export function Jewels({ face, size = 18 }: { face: Face; size?: number }) {
  return (
    <span class="aztec-jewels" role="img" aria-label={faceName(face)}>
      {[...face].map((colour, index) => (
        <Piece key={index} name={`jewel-${colour as Colour}`} size={size} />
      ))}
    </span>
  );
}

export function Emblems({ players, size }: { players: Player[]; size: number }) {
  return (
    <span class="aztec-emblems">
      {players.map(({ seat, colour, name }) => (
        <Emblem key={seat} colour={colour} size={size} label={name} />
      ))}
    </span>
  );
}

/** A piece and how many of it. */
export function Count({ name, count }: { name: PieceName; count: number }) {
  return (
    <span class="aztec-count" role="img" aria-label={t(`count-${name}`, { count })}>
      <Piece name={name} />
      <b>{count}</b>
    </span>
  );
}

/** Stones or artefacts won or lost. More stones are a loss. */
export function Change({ name, by }: { name: "stone" | "artefact"; by: number }) {
  const good = name === "artefact" || by < 0;
  return (
    <span class={classes("aztec-count", by !== 0 && (good ? "gain" : "loss"))}>
      <b>{signed(by)}</b>
      <Piece name={name} label={t(`piece-${name}`)} />
    </span>
  );
}

// The centres of one to four jewels, in units of a jewel's width.
const HEAPS: [number, number][][] = [
  [],
  [[0, 0]],
  [
    [-0.48, -0.3],
    [0.48, 0.3],
  ],
  [
    [0, -0.55],
    [-0.52, 0.45],
    [0.52, 0.45],
  ],
  [
    [-0.48, -0.5],
    [0.48, -0.5],
    [-0.48, 0.5],
    [0.48, 0.5],
  ],
];

function Heap({ face, x, y, size }: { face: Face; x: number; y: number; size: number }) {
  return (
    <g class="aztec-heap">
      {HEAPS[face.length]?.map(([across, down], index) => (
        <use
          key={index}
          href={`#aztec-jewel-${face[index]}`}
          x={x + (across - 0.5) * size}
          y={y + (down - 0.5) * size}
          width={size}
          height={size}
        />
      ))}
    </g>
  );
}

/** A set of jewels, as an icon. */
export function SetIcon({ jewels }: { jewels: string }) {
  return (
    <svg class="icon" width="20" height="20" aria-hidden="true" overflow="visible">
      <Heap face={jewels} x={10} y={10} size={12} />
    </svg>
  );
}

/** Face down without a face. Its children lie on it. */
export function Card({ face, children }: { face: Face | null; children?: ComponentChildren }) {
  const label = face ? t("card-showing", { face }) : t("card-hidden");
  return (
    <span class="aztec-card">
      <svg key={face} viewBox="0 0 72 100" role="img" aria-label={label}>
        <use href={face ? "#aztec-card-front" : "#aztec-card-back"} />
        {face && <Heap face={face} x={36} y={50} size={30} />}
      </svg>
      {children}
    </span>
  );
}

interface DishProps {
  face: Face | null;
  /** Whether a claim has been made that the viewer may not see yet. */
  secret?: boolean;
  /** For jewels that are no claim yet. */
  label?: string;
  class?: string | false | undefined;
}

/** The dish that holds a claim. */
export function Dish({ face, secret, label, class: extra }: DishProps) {
  return (
    <svg
      class={classes("aztec-dish", extra)}
      viewBox="0 0 100 104"
      role="img"
      aria-label={label ?? (face ? t("claim-showing", { face }) : t("claim-hidden"))}
    >
      <use href="#aztec-dish" />
      {face && <Heap face={face} x={50} y={50} size={32} />}
      {!face && secret && (
        <text x="50" y="66">
          ?
        </text>
      )}
    </svg>
  );
}

export function Mask({ colour }: { colour: Colour }) {
  return (
    <svg class="aztec-mask" data-curse={colour} viewBox="0 0 136 116" aria-hidden="true">
      <use href="#aztec-mask" />
      <use href={`#aztec-jewel-${colour}`} x="55" y="35" width="26" height="27" />
    </svg>
  );
}
