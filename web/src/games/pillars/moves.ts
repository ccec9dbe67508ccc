/** Moves in words, and what the engine says of them. */

import type { Scene } from "../../ui";
import { cubesInWords } from "./art/Pieces";
import { spaceName } from "./art/texts";
import type { Space, View } from "./view";
import { t } from "./words";

export function describeMove(move: string, { view }: Scene<View>): string {
  const [verb = "", name = "", last = "1"] = move.split(" ");
  const card = view.figures.resource_cards[name];
  const craftsman = view.figures.craftsmen[name];
  const count = Number(last);
  if (card) return t("move-take", { cubes: cubesInWords({ [card.resource]: card.count }) });
  if (craftsman) return t(verb === "take" ? "move-hire" : `move-${verb}`, { ...craftsman, count });
  if (verb === "place") {
    const space = spaceName(name as Space, view);
    return t("move-place", { space, remigius: last === "remigius" });
  }
  if (verb === "play") return t("move-play", { card: name });
  return t(`move-${verb}`, { cubes: cubesInWords({ [name]: count }) });
}

export function refusalOf(view: View, move: string): string | null {
  const refusal = view.refusals[move];
  return refusal ? t(`refusal-${refusal.reason}`, refusal) : null;
}

/** Whether the engine says that this move would shelter the player from nothing. */
export function isNeedless(view: View, move: string): boolean {
  return view.choices[move]?.warnings.some(({ reason }) => reason === "harmless_event") ?? false;
}
