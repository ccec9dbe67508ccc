/** Finding room on the board for a label. */

import type { Point } from "../art/shapes";
import { type Area, areaOf, type Square } from "./squares";

export function areaAround([x, y]: Point, width: number, height: number): Area {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

function overlap(one: Area, other: Area): number {
  const shared = (start: "left" | "top", length: "width" | "height") =>
    Math.min(one[start] + one[length], other[start] + other[length]) -
    Math.max(one[start], other[start]);
  return Math.max(0, shared("left", "width")) * Math.max(0, shared("top", "height"));
}

export function covered(place: Area, obstacles: Area[]): number {
  return obstacles.reduce((sum, obstacle) => sum + overlap(place, obstacle), 0);
}

/** The first of the places that cover the least of the obstacles. */
export function clearest(places: Area[], obstacles: Area[]): Area | undefined {
  const costs = places.map((place) => Math.round(covered(place, obstacles)));
  return places[costs.indexOf(Math.min(...costs))];
}

/** The edge of the frame where a card hides none of the tile being tried, then the fewest squares. */
export function clearerEdge(sight: Area, height: number, squares: Square[], draft?: Square) {
  const strips = [sight.top, sight.top + sight.height - height].map((top) => ({
    ...sight,
    top,
    height,
  }));
  const hidden = (among: Square[]) => {
    const areas = among.map((square) => areaOf([square]));
    const [above = 0, below = 0] = strips.map((strip) => Math.round(covered(strip, areas)));
    return above - below;
  };
  return (hidden(draft ? [draft] : []) || hidden(squares)) > 0 ? "bottom" : "top";
}
