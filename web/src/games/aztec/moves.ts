import type { Scene } from "../../ui";
import type { View } from "./view";
import { t } from "./words";

export const VERBS = ["believe", "accuse"] as const;
export type Verb = (typeof VERBS)[number];

/** "accuse 2" is ["accuse", "2"]. */
export function parts(move: string | null | undefined): [verb: string, object: string] {
  const [verb = "", object = ""] = (move ?? "").split(" ");
  return [verb, object];
}

export function describeMove(move: string, { view, players }: Scene<View>): string {
  const [verb, object] = parts(move);
  if (verb !== "take") return t(`confirm-${verb}`, { who: players[Number(object)]?.name });
  return t("move-take", { face: object, lie: view.takes[object]?.lie });
}
