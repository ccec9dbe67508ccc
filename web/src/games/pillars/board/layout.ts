/** Where things stand on the two maps of Kingsbridge, whatever the size of the screen. */

import type { Place } from "../view";

export type Landmark = Exclude<Place, "production"> | "wood" | "stone" | "sand";

/** `x`, `y` on the map as drawn, and `y` once it is squeezed to its least height, if not pro rata. */
type Spot = [x: number, y: number, squeezed?: number];

interface TownMap {
  name: "wide" | "tall";
  width: number;
  height: number;
  leastWidth: number;
  /** The middle of each name's ribbon, under which its spaces hang. */
  ribbons: Record<Landmark, Spot>;
  /** The foot of each drawing and its scale, from back to front. */
  drawings: [name: string, spot: Spot, scale: number][];
}

const LEAST_HEIGHT = 400;
const STRIP_HEIGHT = 50;

const WIDE: TownMap = {
  name: "wide",
  width: 1140,
  height: 684,
  leastWidth: 900,
  ribbons: {
    event: [72, 144],
    bishop: [226, 144],
    mill: [388, 144],
    kingsbridge: [752, 130],
    priory: [1030, 46, 18],
    wood: [1044, 236],
    stone: [1046, 414],
    sand: [1046, 584],
    court: [862, 578],
    shiring: [566, 584],
    castle: [334, 584],
    market: [150, 374],
    cathedral: [540, 456, 280],
  },
  drawings: [
    ["town", [676, 92], 1.15],
    ["mill", [440, 104], 1.3],
    ["bishop", [222, 106], 1.2],
    ["priory", [900, 106], 1.12],
    ["forest", [1048, 204], 1.2],
    ["market", [150, 338], 1.25],
    ["cathedral", [584, 376, 244], 1.34],
    ["quarry", [1048, 380], 1.15],
    ["court", [826, 536], 1.2],
    ["pit", [1040, 544], 1.15],
    ["shiring", [572, 544], 1.05],
    ["castle", [356, 548], 1.15],
  ],
};

const TALL: TownMap = {
  name: "tall",
  width: 390,
  height: 612,
  leastWidth: 390,
  ribbons: {
    event: [54, 68, 16],
    bishop: [176, 68, 16],
    mill: [316, 68, 16],
    kingsbridge: [136, 180, 90],
    priory: [334, 180, 90],
    wood: [340, 266, 164],
    stone: [340, 312, 200],
    sand: [340, 358, 236],
    court: [292, 446, 268],
    shiring: [250, 551, 340],
    castle: [56, 551, 340],
    market: [98, 446, 268],
    cathedral: [74, 372, 228],
  },
  drawings: [
    ["mill", [322, 50, 70], 0.74],
    ["bishop", [176, 52, 66], 0.72],
    ["town", [124, 162, 82], 0.68],
    ["priory", [322, 166, 96], 0.6],
    ["forest", [260, 282, 178], 0.46],
    ["quarry", [260, 326, 210], 0.48],
    ["cathedral", [118, 336, 218], 0.66],
    ["pit", [260, 364, 238], 0.48],
    ["market", [100, 430, 276], 0.7],
    ["court", [292, 432, 282], 0.66],
    ["shiring", [262, 541, 352], 0.55],
    ["castle", [62, 546, 352], 0.56],
  ],
};

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  map: TownMap;
  /** The board is laid out at `width` by `height`, then enlarged by `zoom`. */
  zoom: number;
  width: number;
  height: number;
  /** With room for the price dial and full cards; else prices run along a strip under the map. */
  roomy: boolean;
  /** How much smaller than drawn the buildings are. */
  shrink: number;
  at(spot: Spot): Point;
}

export function layoutFor(boxWidth: number, boxHeight: number): Layout {
  const map = boxWidth >= 760 && boxWidth > boxHeight * 1.1 ? WIDE : TALL;
  const fit = Math.min(boxWidth / map.width, boxHeight / map.height);
  const roomy = map === WIDE && fit >= 0.95;
  const zoom = Math.min(Math.max(1, roomy ? fit : fit * 0.92), boxWidth / map.leastWidth);
  const width = boxWidth / zoom;
  const height = Math.max(LEAST_HEIGHT, boxHeight / zoom - (roomy ? 0 : STRIP_HEIGHT));
  const stretch = (height - LEAST_HEIGHT) / (map.height - LEAST_HEIGHT);
  const squeeze = height / map.height;
  return {
    map,
    zoom,
    width,
    height,
    roomy,
    shrink: Math.min(width / map.width, map === TALL ? Math.sqrt(squeeze) : squeeze),
    at: ([x, y, squeezed = (y * LEAST_HEIGHT) / map.height]) => ({
      x: (x * width) / map.width,
      y: squeezed + (y - squeezed) * stretch,
    }),
  };
}

export function ribbonOf(layout: Layout, place: Place | Landmark): Point {
  return layout.at(layout.map.ribbons[place === "production" ? "stone" : place]);
}

export const px = (length: number) => `${length}px`;
