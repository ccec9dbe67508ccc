/** Each card in words, for tips and screen readers. */

import { listOf } from "../../../ui";
import type { Space, View } from "../view";
import { type Craftsman, type Cubes, entry, type Figures, type ResourceCard } from "../view";
import { has, t } from "../words";
import { cubesInWords } from "./Pieces";

/** "Madonna: gain 3 VP." */
export function titled(title: string, sentence: string): string {
  return t("titled", { title, text: sentence.charAt(0).toLowerCase() + sentence.slice(1) });
}

export function recipeInWords(craftsman: Craftsman): string {
  const cubes: Partial<Cubes> = {};
  for (const resource of craftsman.takes) cubes[resource] = (cubes[resource] ?? 0) + 1;
  const input = craftsman.spends ? t("gold", { gold: craftsman.spends }) : cubesInWords(cubes);
  const output = craftsman.gold ? t("gold", craftsman) : t("points", craftsman);
  const count = craftsman.capacity;
  if (craftsman.shows) {
    return t("recipe-shown", { input: cubesInWords({ [craftsman.shows]: 1 }), output, count });
  }
  return t(input ? "recipe" : "recipe-free", { input, output, count });
}

export function craftsmanNote({ trade }: Craftsman): string {
  return has(`trade-${trade}.text`) ? t(`trade-${trade}.text`) : "";
}

export function craftsmanInWords(craftsman: Craftsman): string {
  const text = `${recipeInWords(craftsman)} ${craftsmanNote(craftsman)}`.trim();
  return titled(t(`trade-${craftsman.trade}`), text);
}

export function resourceCardInWords(card: ResourceCard): string {
  const cubes = cubesInWords({ [card.resource]: card.count });
  const text = t("card-yield", { cubes, workers: card.workers });
  return titled(t(`site-${card.resource}`), text);
}

export function advantageText(id: string, figures: Figures): string {
  return t(`advantage-${id}.text`, entry(figures.advantages, id));
}

export function advantageInWords(id: string, figures: Figures): string {
  const kind = t(`kind-${entry(figures.advantages, id).kind}`).toLowerCase();
  return titled(`${t(`advantage-${id}`)} (${kind})`, advantageText(id, figures));
}

export function eventText(id: string, figures: Figures): string {
  return t(`happening-${id}.text`, entry(figures.events, id));
}

/** The game's figures as the variables of a message, which takes no lists. */
export function inProse(figures: Figures) {
  const [first, second] = figures.priory_points;
  const faces = listOf(figures.tax_die.map(String), "disjunction");
  return { ...figures, first, second, faces };
}

export const CARD_SLOTS: Partial<Record<Space, number>> = {
  adv1: 0,
  adv2: 1,
  shiring1: 0,
  shiring2: 1,
};

/** The id of the advantage or craftsman that a space brings, if any. */
export function cardAt(space: Space, view: View): string | null {
  const cards = space.startsWith("adv") ? view.kingsbridge : view.shiring;
  return cards[CARD_SLOTS[space] ?? -1] ?? null;
}

/** A space's name, or its card's. */
export function spaceName(space: Space, view: View): string {
  const card = cardAt(space, view);
  if (!card) return t(`space-${space}`);
  const craftsman = view.figures.craftsmen[card];
  return craftsman ? t(`trade-${craftsman.trade}`) : t(`advantage-${card}`);
}

export function spaceInWords(space: Space, view: View): string {
  const card = cardAt(space, view);
  if (!card) return titled(t(`space-${space}`), t(`space-${space}.text`, inProse(view.figures)));
  const craftsman = view.figures.craftsmen[card];
  return craftsman ? craftsmanInWords(craftsman) : advantageInWords(card, view.figures);
}
