/** The small boards of the rules page. */

import type { Feature, Figure, Follower, LaidTile } from "../view";

export interface Diagram {
  tiles: LaidTile[];
  followers?: Follower[];
  /** A point of the board to cross out. */
  cross?: [number, number];
  /** For a pair that shows what is allowed and what is not. */
  verdict?: "right" | "wrong";
}

const [RED, BLUE, GREEN, PURPLE] = [0, 1, 2, 4];

/** Rows of tiles, each a name and its rotation, as in "E:180", or a dot for an empty square. */
function rows(...lines: string[]): LaidTile[] {
  return lines.flatMap((line, y) =>
    line.split(" ").flatMap((name, x) => {
      const [tile = "", rotation = 0] = name.split(":");
      return tile === "." ? [] : { tile, rotation: Number(rotation), x, y };
    }),
  );
}

function on(feature: Feature, seat: number, x: number, y: number, index = 0): Follower {
  return { feature, seat, x, y, index, figure: "follower" };
}

const as = (figure: Figure, follower: Follower): Follower => ({ ...follower, figure });

export const DIAGRAMS = {
  fits: { tiles: rows("E:180 B", "D V"), verdict: "right" },
  clash: { tiles: rows("E:180 B", "D E:270"), cross: [100, 150], verdict: "wrong" },
  followers: {
    tiles: rows("E:180 B N:180", "D U D"),
    followers: [
      on("city", RED, 2, 0),
      on("road", BLUE, 0, 1),
      on("monastery", GREEN, 1, 0),
      on("field", PURPLE, 1, 1, 1),
    ],
  },
  road: { tiles: rows("W U A:90"), followers: [on("road", BLUE, 1, 0)] },
  city: { tiles: rows("E:90 F E:270"), followers: [on("city", RED, 0, 0)] },
  monastery: {
    tiles: rows("V:270 D K", "U:90 B U:90", "V:180 U V:90"),
    followers: [on("monastery", GREEN, 1, 1)],
  },
  field: {
    tiles: rows("E:90 E:270 E:180", "B E:180 E"),
    followers: [on("field", PURPLE, 0, 1)],
  },
  majority: {
    tiles: rows("E:90 R:180 E:270", ". E ."),
    followers: [on("city", RED, 0, 0), on("city", RED, 1, 1), on("city", BLUE, 2, 0)],
  },
  occupied: {
    tiles: rows("W U D"),
    followers: [on("road", BLUE, 0, 0), on("road", RED, 2, 0)],
    cross: [274, 36],
  },
  farmers: { tiles: rows("V:270 V", "V:180 V:90"), followers: [on("field", PURPLE, 0, 0, 1)] },
  pennants: { tiles: rows("M:180 E:270", "E B"), followers: [on("city", RED, 1, 0)] },
  corners: {
    tiles: rows("V:270 D .", "U:90 B U:90", "V:180 U V:90"),
    followers: [on("monastery", GREEN, 1, 1)],
    cross: [250, 50],
  },
  river: { tiles: rows("RV1 RV9 .", ". RV9:180 RV10"), verdict: "right" },
  "u-turn": { tiles: rows("RV1 RV9", ". RV9:90"), cross: [100, 150], verdict: "wrong" },
  garden: { tiles: rows("A:270 UG"), followers: [as("abbot", on("monastery", GREEN, 0, 0))] },
  recall: { tiles: rows("B E E", "U UG V"), followers: [as("abbot", on("garden", GREEN, 1, 1))] },
  inn: { tiles: rows("W IC15 A:90"), followers: [on("road", BLUE, 0, 0)] },
  "open-inn": { tiles: rows("W IC15 U"), followers: [on("road", BLUE, 0, 0)] },
  cathedral: {
    tiles: rows(". E:180 .", "E:90 IC1 E:270", ". E ."),
    followers: [on("city", RED, 0, 1)],
  },
  "open-cathedral": {
    tiles: rows(". E:180 .", "E:90 IC1 E:270", ". G:90 ."),
    followers: [on("city", RED, 0, 1)],
  },
  "two-to-one": {
    tiles: rows("E:90 G E:270"),
    followers: [as("big", on("city", RED, 0, 0)), on("city", BLUE, 2, 0)],
  },
  goods: { tiles: rows(". . E:180", "E:90 TB15 TB1"), followers: [on("city", BLUE, 0, 1)] },
  "extra-turn": {
    tiles: rows("U U V"),
    followers: [on("road", RED, 0, 0), as("builder", on("road", RED, 1, 0))],
  },
  "pig-field": {
    tiles: rows("E:90 E:270 E:180", "B E:180 E"),
    followers: [on("field", PURPLE, 0, 1), as("pig", on("field", PURPLE, 1, 1))],
  },
  bridge: {
    tiles: rows(". A .", "U TB24 U"),
    followers: [on("road", BLUE, 0, 1), on("road", RED, 1, 0)],
  },
} satisfies Record<string, Diagram>;

export type DiagramName = keyof typeof DIAGRAMS;
