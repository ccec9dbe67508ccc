/** Fits a map of Kingsbridge to the screen. */

import type { Size } from "../../../ui";
import type { Place } from "../view";
import { FLAT, type Landmark, SHORT, TALL, type TownMap, WIDE } from "./maps";

const STRIP_HEIGHT = 50;
/** On a low map, from the left end of a ribbon to the middle of its place. */
const HALF_A_PLACE = 70;
const MOST_GROWTH = 1.3;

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
  /** With room for the price dial and full cards; else the prices are a strip. */
  roomy: boolean;
}

function mapFor({ width, height }: Size, lowest: number): TownMap {
  if (width >= 520 && width > height * 1.1) {
    return width >= 760 && height >= WIDE.leastHeight ? WIDE : FLAT;
  }
  return width >= TALL.leastWidth && lowest - STRIP_HEIGHT >= TALL.leastHeight ? TALL : SHORT;
}

/** An upright map is chosen to fit the `lowest` that the box has lately been. */
export function layoutFor(box: Size, lowest: number): Layout {
  const map = mapFor(box, lowest);
  // The wide map keeps a corner for the prices.
  const strip = map === WIDE ? 0 : STRIP_HEIGHT;
  const fit = Math.min(box.width / map.width, box.height / (map.height + strip));
  const roomy = map === WIDE && fit >= 0.95;
  const tooNarrow = box.width < map.leastWidth;
  const zoom = tooNarrow ? box.width / (map.low ? map.width : map.leastWidth) : Math.max(1, fit);
  const height = Math.max(map.leastHeight, box.height / zoom - strip);
  return { map, zoom, width: box.width / zoom, height, roomy };
}

export function ribbonOf({ map, width, height }: Layout, name: Landmark): Point {
  const [x, y] = map.spots[name];
  return { x: (x * width) / map.width, y: (y * height) / map.height };
}

export function middleOf(layout: Layout, place: Place): Point {
  const { x, y } = ribbonOf(layout, place === "production" ? "stone" : place);
  return { x: layout.map.low ? x + HALF_A_PLACE : x, y };
}

/** Buildings shrink with the map. On a low one, only the cathedral has room to follow it. */
export function buildingOf(layout: Layout, name: Landmark): (Point & { scale: number }) | null {
  const { map, width, height } = layout;
  const building = map.spots[name][2];
  if (!building) return null;
  const stretch = height / map.height;
  const squeeze = Math.min(1, width / map.width) ** 2;
  const lowSize = name === "cathedral" ? Math.min(stretch, MOST_GROWTH) : squeeze;
  const size = map.low ? lowSize : Math.min(width / map.width, stretch);
  const [dx, dy, scale] = building;
  const { x, y } = ribbonOf(layout, name);
  return { x: x + dx * (map.low ? squeeze : size), y: y + dy * size, scale: scale * size };
}

export const px = (length: number) => `${length}px`;
