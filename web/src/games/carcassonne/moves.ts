/** The notation of moves. */

import type { Scene } from "../../ui";
import { areaOf, nameOf, sideOf } from "./board/squares";
import { isFree, type Stand, standsIn } from "./decisions/stands";
import type { LaidTile, View } from "./view";
import { t } from "./words";

export const NO_FOLLOWER = "follower none";
export const RECALL = "follower recall";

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

export function describeStand({ figure, move, spot: { feature } }: Stand): string {
  const plain = figure === "follower" && feature !== "garden";
  return t(plain ? "move-follower" : "move-figure", {
    figure,
    feature,
    side: move.split(" ").at(-1),
  });
}

export function describeMove(move: string, { view }: Scene<View>): string {
  const [placement] = placementsIn([move], view);
  // The board has no coordinates to read: words say where to look, and it shows the rest.
  if (placement) return t("move-place-toward", { side: sideOf(areaOf(view.tiles), placement) });
  if (move === view.recall?.move) return t("move-recall", view.recall);
  const free = standsIn(view).filter(isFree);
  const stand = free.find((each) => each.move === move);
  if (!stand) return t("move-no-follower");
  const { figure, spot } = stand;
  const alike = free.filter((each) => each.figure === figure && each.spot.feature === spot.feature);
  return alike.length > 1 ? describeStand(stand) : t("follower-on", { ...spot, figure });
}
