/** The notation of moves. */

import type { Scene } from "../../ui";
import { areaOf, nameOf, sideOf } from "./board/squares";
import type { LaidTile, View } from "./view";
import { t } from "./words";

export const NO_FOLLOWER = "follower none";

export interface Placement extends LaidTile {
  move: string;
}

export function placementsIn(moves: string[], view: View): Placement[] {
  return moves
    .filter((move) => move.startsWith("place "))
    .map((move) => {
      const [, x, y, rotation, named] = move.split(/[ ,]/);
      const tile = named ?? view.hands[view.current]?.[0] ?? "";
      return { move, tile, x: Number(x), y: Number(y), rotation: Number(rotation) };
    });
}

export function notationOf(laid: LaidTile, view: View): string {
  const named = view.options.hand > 1 ? ` ${laid.tile}` : "";
  return `place ${nameOf(laid)} ${laid.rotation}${named}`;
}

export function describeFollower(move: string): string {
  const [, feature, side] = move.split(" ");
  return move === NO_FOLLOWER ? t("move-no-follower") : t("move-follower", { feature, side });
}

export function describeMove(move: string, { view }: Scene<View>): string {
  const [placement] = placementsIn([move], view);
  // The board has no coordinates to read: words say where to look, and it shows the rest.
  if (placement) return t("move-place-toward", { side: sideOf(areaOf(view.tiles), placement) });
  const feature = move.split(" ")[1];
  const alike = view.spots.filter((spot) => spot.feature === feature && !spot.refusal);
  return move === NO_FOLLOWER || alike.length > 1
    ? describeFollower(move)
    : t("follower-on", { feature });
}
