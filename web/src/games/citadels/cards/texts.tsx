/** A card in words: for screen readers, for a tip, and beside its picture. */

import type { ComponentChildren } from "preact";
import type { BuildingId, CharacterId, Role } from "../view";
import { has, t } from "../words";
import { box, districtOf, isDecorated, isPurple } from "./figures";

export type Card = BuildingId | CharacterId;

export const isCharacter = (card: Card): card is CharacterId => card in box.characters;
export const hasPower = (card: Card) => isCharacter(card) || isPurple(districtOf(card));

const keyOf = (card: Card) =>
  isCharacter(card) ? `character-${card}` : `district-${districtOf(card)}`;

export const cardName = (card: Card) => t(keyOf(card));

/** Given a game's cast, it names no character that is not in it. */
export function cardText(card: Card, cast?: Role[]): string {
  const plain = !isCharacter(card) && !hasPower(card);
  const topic = plain ? `colour-${box.districts[districtOf(card)].colour}` : keyOf(card);
  if (!cast || !has(`in-cast-${topic}`)) return t(`${topic}.text`);
  return t(`in-cast-${topic}`, Object.fromEntries(cast.map(({ rank, id }) => [`rank${rank}`, id])));
}

/** "rank 4", or "Noble, cost 3". */
export function cardFigures(card: Card): string {
  if (isCharacter(card)) return t("card-rank", box.characters[card]);
  return t("card-figures", { ...box.districts[districtOf(card)], decorated: isDecorated(card) });
}

/** Its name and figures, then any remarks, for a screen reader. */
export function cardLabel(card: Card, ...remarks: (string | null | false | undefined)[]): string {
  return [cardName(card), cardFigures(card), ...remarks].filter(Boolean).join(", ");
}

interface TextProps {
  card: Card;
  cast?: Role[];
  children?: ComponentChildren;
}

export function CardText({ card, cast, children }: TextProps) {
  return (
    <div class="citadels-text">
      <p>
        <b class="title">{cardName(card)}</b> <small class="muted">{cardFigures(card)}</small>
      </p>
      <p>{cardText(card, cast)}</p>
      {children}
    </div>
  );
}

/** The powers of the purple districts among these, a paragraph each. */
export function PurpleTexts({ cards, cast }: { cards: BuildingId[]; cast: Role[] }) {
  return [...new Set(cards.map(districtOf).filter(isPurple))].map((district) => (
    <p key={district}>
      <b>{cardName(district)}.</b> {cardText(district, cast)}
    </p>
  ));
}
