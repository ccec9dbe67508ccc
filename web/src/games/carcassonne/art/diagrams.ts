/** The small boards of the rules page. */

import type { Feature, Follower, LaidTile } from "../view";

export interface Diagram {
  tiles: LaidTile[];
  followers?: Follower[];
  /** A point of the board to cross out. */
  cross?: [number, number];
}

const [RED, BLUE, GREEN, PURPLE] = [0, 1, 2, 4];

/** Rows of tiles, each a letter and its rotation, or a dot for an empty square. */
function rows(...lines: string[]): LaidTile[] {
  return lines.flatMap((line, y) =>
    line.split(" ").flatMap((name, x) => {
      return name === "." ? [] : { tile: name.charAt(0), rotation: Number(name.slice(1)), x, y };
    }),
  );
}

function on(feature: Feature, seat: number, x: number, y: number, index = 0): Follower {
  return { feature, seat, x, y, index };
}

export const DIAGRAMS = {
  fits: { tiles: rows("E180 B", "D V") },
  clash: { tiles: rows("E180 B", "D E270"), cross: [100, 150] },
  followers: {
    tiles: rows("E180 B N180", "D U D"),
    followers: [
      on("city", RED, 2, 0),
      on("road", BLUE, 0, 1),
      on("monastery", GREEN, 1, 0),
      on("field", PURPLE, 1, 1, 1),
    ],
  },
  road: { tiles: rows("W U A90"), followers: [on("road", BLUE, 1, 0)] },
  city: { tiles: rows("E90 F E270"), followers: [on("city", RED, 0, 0)] },
  monastery: {
    tiles: rows("V270 D K", "U90 B U90", "V180 U V90"),
    followers: [on("monastery", GREEN, 1, 1)],
  },
  field: {
    tiles: rows("E90 E270 E180", "B E180 E"),
    followers: [on("field", PURPLE, 0, 1)],
  },
  majority: {
    tiles: rows("E90 R180 E270", ". E ."),
    followers: [on("city", RED, 0, 0), on("city", RED, 1, 1), on("city", BLUE, 2, 0)],
  },
  occupied: {
    tiles: rows("W U D"),
    followers: [on("road", BLUE, 0, 0), on("road", RED, 2, 0)],
    cross: [274, 36],
  },
  farmers: { tiles: rows("V270 V", "V180 V90"), followers: [on("field", PURPLE, 0, 0, 1)] },
  pennants: { tiles: rows("M180 E270", "E B"), followers: [on("city", RED, 1, 0)] },
  corners: {
    tiles: rows("V270 D .", "U90 B U90", "V180 U V90"),
    followers: [on("monastery", GREEN, 1, 1)],
    cross: [250, 50],
  },
} satisfies Record<string, Diagram>;
