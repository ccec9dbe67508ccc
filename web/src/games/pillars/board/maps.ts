/** Where things stand on each map of Kingsbridge. */

import type { Place } from "../view";

export type Landmark = Exclude<Place, "production"> | "wood" | "stone" | "sand";

/** A name's ribbon, under which its spaces hang; then its building's foot, from there, and scale. */
type Spot = [x: number, y: number, building?: [dx: number, dy: number, scale: number]];

export interface TownMap {
  /** The ground on which it is drawn. */
  land: "wide" | "tall" | "flat";
  /**
   * For want of height, buildings stand beside their spaces instead of above their names, and a
   * ribbon's `x` is its left end instead of its middle.
   */
  low: boolean;
  width: number;
  height: number;
  leastWidth: number;
  leastHeight: number;
  /** From back to front. */
  spots: Record<Landmark, Spot>;
}

export const WIDE: TownMap = {
  land: "wide",
  low: false,
  width: 1140,
  height: 684,
  leastWidth: 900,
  leastHeight: 400,
  spots: {
    event: [72, 144],
    kingsbridge: [752, 130, [-76, -38, 1.15]],
    mill: [398, 144, [42, -40, 1.3]],
    bishop: [228, 144, [-6, -38, 1.2]],
    priory: [1030, 46, [-140, 60, 1.12]],
    wood: [1044, 236, [4, -32, 1.2]],
    market: [150, 374, [0, -36, 1.25]],
    cathedral: [540, 456, [44, -80, 1.34]],
    stone: [1046, 414, [2, -34, 1.15]],
    court: [862, 578, [-36, -42, 1.2]],
    sand: [1046, 584, [-6, -40, 1.15]],
    shiring: [566, 584, [6, -40, 1.05]],
    castle: [334, 584, [22, -36, 1.15]],
  },
};

export const TALL: TownMap = {
  land: "tall",
  low: false,
  width: 390,
  height: 612,
  leastWidth: 390,
  leastHeight: 570,
  spots: {
    event: [54, 68],
    mill: [316, 68, [6, -18, 0.74]],
    bishop: [176, 68, [0, -16, 0.72]],
    kingsbridge: [136, 180, [-12, -18, 0.68]],
    priory: [334, 180, [-12, -14, 0.6]],
    wood: [340, 262, [-80, 20, 0.46]],
    stone: [340, 310, [-80, 16, 0.48]],
    cathedral: [74, 372, [44, -36, 0.66]],
    sand: [340, 358, [-80, 6, 0.48]],
    market: [98, 446, [2, -16, 0.7]],
    court: [292, 446, [0, -14, 0.66]],
    shiring: [250, 551, [12, -10, 0.55]],
    castle: [56, 551, [6, -5, 0.56]],
  },
};

/** A phone's browser, with its bars showing. */
export const SHORT: TownMap = {
  land: "tall",
  low: true,
  width: 390,
  height: 416,
  leastWidth: 360,
  leastHeight: 416,
  spots: {
    event: [3, 13],
    bishop: [110, 13, [32, 53, 0.54]],
    mill: [244, 13, [34, 50, 0.5]],
    kingsbridge: [3, 90, [158, 8, 0.5]],
    priory: [274, 90, [28, 51, 0.48]],
    wood: [295, 160, [-34, 20, 0.42]],
    stone: [295, 204, [-34, 18, 0.44]],
    cathedral: [3, 254, [126, -22, 0.52]],
    sand: [295, 248, [-34, 14, 0.44]],
    market: [3, 288, [42, 44, 0.52]],
    court: [188, 288, [42, 48, 0.46]],
    shiring: [121, 358, [150, 9, 0.44]],
    castle: [3, 358, [31, 47, 0.48]],
  },
};

/** A phone on its side. */
export const FLAT: TownMap = {
  land: "flat",
  low: true,
  width: 694,
  height: 230,
  leastWidth: 694,
  leastHeight: 220,
  spots: {
    event: [4, 16],
    bishop: [116, 16, [32, 53, 0.54]],
    mill: [262, 16, [34, 50, 0.5]],
    kingsbridge: [422, 16, [166, 8, 0.42]],
    priory: [578, 94, [28, 51, 0.48]],
    wood: [486, 94, [24, 44, 0.42]],
    stone: [394, 94, [24, 42, 0.4]],
    cathedral: [264, 94, [-20, 44, 0.42]],
    market: [4, 94, [42, 44, 0.52]],
    sand: [598, 170, [24, 38, 0.38]],
    court: [392, 170, [42, 48, 0.46]],
    shiring: [120, 170, [200, 9, 0.42]],
    castle: [4, 170, [31, 47, 0.48]],
  },
};
