/** Where each figure may stand on the tile just laid, as the engine lists it. */

import type { Choice, Figure, Spot, View } from "../view";

export interface Stand extends Choice {
  spot: Spot;
}

/** The plain follower's comes first. */
function standsOn(spot: Spot): Stand[] {
  const plain: Choice = { figure: "follower", move: spot.move, refusal: spot.refusal };
  return [plain, ...spot.figures].map((choice) => ({ ...choice, spot }));
}

export const standsIn = (view: View | undefined) => view?.spots.flatMap(standsOn) ?? [];

export const isFree = ({ refusal }: Stand) => !refusal;

/**
 * At most one for each spot: the move that is `chosen`, or else the figure that is `picked`. With
 * neither, a follower, or the figure that can go where a follower cannot.
 */
export function markersIn(view: View | undefined, picked?: Figure, chosen?: string): Stand[] {
  return (view?.spots ?? []).flatMap((spot) => {
    const stands = standsOn(spot);
    const offered = picked
      ? stands.find(({ figure }) => figure === picked)
      : (stands.find(isFree) ?? stands[0]);
    return stands.find(({ move }) => move === chosen) ?? offered ?? [];
  });
}
