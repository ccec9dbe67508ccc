/** Finding room on the board for a label. */

import type { Point } from "../art/shapes";
import type { Area } from "../squares";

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
