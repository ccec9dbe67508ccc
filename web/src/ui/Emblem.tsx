import { described } from "./Icon";

/** The seats' colours, in the order of `Player.colour`. */
export const COLOURS = [
  "red",
  "blue",
  "green",
  "white",
  "purple",
  "orange",
  "teal",
  "pink",
] as const;

/** Each colour's shape, as path data within ±10 of the origin, to draw on a game's own pieces. */
export const EMBLEM_PATHS = [
  "M0-8a8 8 0 1 0 0 16A8 8 0 0 0 0-8z",
  "M-7-7H7V7H-7z",
  "M0-9.5 9 6.5H-9z",
  "M0-10 8 0 0 10-8 0z",
  "m0-10 2.9 6.3 6.8.8-5 4.6 1.3 6.8L0 5.1-6 8.5l1.3-6.8-5-4.6 6.8-.8z",
  "M0-9.5 8.2-4.7v9.4L0 9.5-8.2 4.7v-9.4z",
  "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z",
  "M0 9C-15-1-6-13 0-4.5 6-13 15-1 0 9z",
];

interface Props {
  colour: number;
  /** In pixels. */
  size?: number;
  /** The shape alone, in the seat's colour, instead of on a disc. */
  bare?: boolean;
  label?: string;
}

export function Emblem({ colour, size = 24, bare = false, label }: Props) {
  return (
    <svg
      class="icon emblem"
      data-colour={colour}
      viewBox={bare ? "-10 -10 20 20" : "-18 -18 36 36"}
      width={size}
      height={size}
      {...described(label)}
    >
      {!bare && <circle r="17" fill="var(--seat)" stroke="#0007" stroke-width="2" />}
      {!bare && <circle r="14.5" fill="none" stroke="#fff4" />}
      <path d={EMBLEM_PATHS[colour]} fill={bare ? "var(--seat)" : "var(--on-seat)"} />
    </svg>
  );
}
