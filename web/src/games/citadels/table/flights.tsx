/** Coins, cards and the crown move from where they were to where they go. */

import { arrive, fly, flySeveral, type Spot } from "../../../ui";
import { CardBack, Coin, Picture } from "../cards/Pieces";
import { SIGNS } from "../cards/pictures";
import type { Event } from "../view";

const BANK = ".citadels-track";
const DECK = "[data-deck]";

const purse = (seat: Event["seat"]) => `[data-gold-of="${seat}"]`;
const hand = (seat: Event["seat"]) => `[data-hand-of="${seat}"]`;
const city = (seat: Event["seat"]) => `[data-city="${seat}"]`;

function send(what: "coins" | "cards", count: number | undefined, from: Spot, to: string): void {
  const piece = <span class="citadels-flier">{what === "coins" ? <Coin /> : <CardBack />}</span>;
  flySeveral(piece, count ?? 1, from, to);
}

function standing(seat: Event["seat"], district: unknown): Element | null {
  const cards = document.querySelectorAll(`${city(seat)} [data-card^="${district}"]`);
  return cards[cards.length - 1] ?? null;
}

export function actOut(event: Event): void {
  const { seat, target, gold } = event;
  switch (event.type) {
    case "gained":
      send("coins", gold, BANK, purse(seat));
      break;
    case "paid":
      send("coins", gold, purse(seat), purse(target));
      break;
    case "robbed":
      send("coins", gold, purse(target), purse(seat));
      break;
    case "drew":
      send("cards", event.count, DECK, hand(seat));
      break;
    case "swapped":
      send("cards", 2, hand(seat), hand(target));
      send("cards", 2, hand(target), hand(seat));
      break;
    case "stole":
      send("cards", 1, hand(target), hand(seat));
      break;
    case "gave":
      send("cards", 1, hand(seat), hand(target));
      break;
    case "built":
      arrive(standing(seat, event.district), hand(seat));
      break;
    case "exchanged":
      arrive(standing(seat, event.taken), city(target));
      arrive(standing(target, event.given), city(seat));
      break;
    case "crowned":
      fly(
        <span class="citadels-flier">
          <Picture path={SIGNS.crown} />
        </span>,
        city(event.previous),
        "[data-crown]",
      );
      break;
  }
}
