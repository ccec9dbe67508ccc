/** A square where the tile does not fit, as the engine explains it. */

import { listOf } from "../../../ui";
import { type Square, sameSquare, squaresOf } from "../board/squares";
import { type LaidTile, NEEDS, SIDES, type View } from "../view";
import { t } from "../words";

export interface Misfit extends LaidTile {
  /** A side that does not match. None for a river tile away from the river's end. */
  side: string | undefined;
  /** The square's `needs`, as in the frontier. */
  needs: string;
  /** Whether no remaining tile fits either. */
  dead: boolean;
}

const [U_TURN, AWAY_FROM_RIVER] = ["U", "R"];

/** Whether the tile has another way to lie there, which would turn the river back on itself. */
export function wouldTurnBack(tried: LaidTile, { frontier, clashes }: View): boolean {
  const slot = squaresOf(frontier).findIndex((square) => sameSquare(square, tried));
  return clashes[tried.tile]?.[slot]?.includes(U_TURN) ?? false;
}

export function misfitOf(tried: LaidTile, { frontier, clashes, aids }: View): Misfit | undefined {
  const here = (square: Square) => sameSquare(square, tried);
  const slot = squaresOf(frontier).findIndex(here);
  const side = clashes[tried.tile]?.[slot]?.[tried.rotation / 90] ?? "";
  const needs = frontier[slot]?.[2];
  if (needs && side === AWAY_FROM_RIVER) return { ...tried, side: undefined, needs, dead: false };
  if (!needs || !SIDES.includes(side)) return undefined;
  return { ...tried, side, needs, dead: squaresOf(aids?.dead ?? []).some(here) };
}

/** "a city to the north and east, a road to the west" */
export function describeNeeds(needs: string): string {
  const wanted = Object.entries(NEEDS).flatMap(([letter, feature]) => {
    const sides = SIDES.filter((_, index) => needs[index] === letter);
    const named = sides.map((side, place) => t("need-side", { side, first: place === 0 }));
    return sides.length > 0 ? [t("need", { feature, sides: listOf(named) })] : [];
  });
  return wanted.join(", ");
}
