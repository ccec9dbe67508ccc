/** A square where the tile does not fit, as the engine explains it. */

import { type Square, sameSquare, squaresOf } from "./squares";
import { type Kind, type LaidTile, NEEDS, SIDES, type View } from "./view";

export interface Misfit extends LaidTile {
  /** A side that does not match, and what the neighbour shows there. */
  side: string;
  needs: Kind;
  /** Whether no remaining tile fits either. */
  dead: boolean;
}

export function misfitOf(tried: LaidTile, { frontier, clashes, aids }: View): Misfit | undefined {
  const here = (square: Square) => sameSquare(square, tried);
  const slot = squaresOf(frontier).findIndex(here);
  const side = clashes[tried.tile]?.[slot]?.[tried.rotation / 90] ?? "";
  const needs = NEEDS[frontier[slot]?.[2][SIDES.indexOf(side)] ?? ""];
  return needs && { ...tried, side, needs, dead: squaresOf(aids?.dead ?? []).some(here) };
}
