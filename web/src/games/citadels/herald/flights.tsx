/** Coins, cards and the crown move from where they were to where they go. */

import type { ComponentChildren } from "preact";
import { arrive, fly, flySeveral, type Spot } from "../../../ui";
import { CardBack, Coin, Picture } from "../art/Pieces";
import type { DistrictId, Event } from "../view";

const BANK = ".citadels-track";
const DECK = "[data-deck]";

const purse = (seat: Event["seat"]) => `[data-gold-of="${seat}"]`;
const hand = (seat: Event["seat"]) => `[data-hand-of="${seat}"]`;
const city = (seat: Event["seat"]) => `[data-city="${seat}"]`;
const flier = (piece: ComponentChildren) => <span class="citadels-flier">{piece}</span>;

function send(what: "coins" | "cards", count: number, from: Spot, to: string): void {
  flySeveral(flier(what === "coins" ? <Coin /> : <CardBack />), count, from, to);
}

function standing(seat: Event["seat"], district: DistrictId): Element | null {
  const cards = document.querySelectorAll(`${city(seat)} [data-card^="${district}"]`);
  return cards[cards.length - 1] ?? null;
}

export function actOut(event: Event): void {
  const { seat } = event;
  switch (event.type) {
    case "gained":
      send("coins", event.gold, BANK, purse(seat));
      break;
    case "paid":
      send("coins", event.gold, purse(seat), purse(event.target));
      break;
    case "robbed":
      send("coins", event.gold, purse(event.target), purse(seat));
      break;
    case "drew":
      send("cards", event.count, DECK, hand(seat));
      break;
    case "swapped":
      send("cards", 2, hand(seat), hand(event.target));
      send("cards", 2, hand(event.target), hand(seat));
      break;
    case "stole":
      send("cards", 1, hand(event.target), hand(seat));
      break;
    case "gave":
      send("cards", 1, hand(seat), hand(event.target));
      break;
    case "built":
      arrive(standing(seat, event.district), hand(seat));
      break;
    case "exchanged":
      arrive(standing(seat, event.taken), city(event.target));
      arrive(standing(event.target, event.given), city(seat));
      break;
    case "crowned":
      fly(flier(<Picture of="crown" />), city(event.previous), "[data-crown]");
      break;
  }
}
