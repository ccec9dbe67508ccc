/** Moves and refusals in words. */

import { type Prompt, type Scene, signed } from "../../ui";
import { districtOf } from "./cards/figures";
import type { BuildingId, Refusal, View } from "./view";
import { has, t } from "./words";

export const verbOf = (move: string) => move.split(" ")[0] ?? "";

/** The variables of a move's messages: its last word as `$what`, its seat as `$who`, its quote. */
export function moveFacts(move: string, { view, players }: Scene<View>): object {
  const words = move.split(" ").slice(1);
  const quote = view.quotes[move];
  const named = words.find((word) => /^\d+$/.test(word));
  const seat = named ? Number(named) : (quote?.target ?? view.turn?.target);
  const player = players[seat ?? -1];
  return {
    price: 0,
    cards: 0,
    leads_to: view.quotes.end?.leads_to,
    ...quote,
    refused: Boolean(quote?.refusal),
    change: signed(quote?.points ?? 0),
    character: view.turn?.character,
    part: view.turn?.part,
    what: districtOf((words.at(-1) ?? "") as BuildingId),
    step: view.step,
    who: player?.name ?? "",
    own: player?.seat === view.seat,
    count: view.seats[seat ?? -1]?.cards ?? 0,
    purse: view.seats[view.seat ?? -1]?.gold ?? 0,
    held: view.hand.length,
    size: view.city_size,
    other: view.turn?.district && districtOf(view.turn.district),
  };
}

/** For the button that plays it. */
export function moveLabel(move: string, scene: Scene<View>): string {
  return t(`do-${verbOf(move)}`, moveFacts(move, scene));
}

/** For a hint or a review, which must also say where. */
export function describeMove(move: string, scene: Scene<View>): string {
  const whole = `do-${verbOf(move)}.whole`;
  return has(whole) ? t(whole, moveFacts(move, scene)) : moveLabel(move, scene);
}

export function refusalText(refusal: Refusal): string {
  return t(`refusal-${refusal.reason}`, refusal);
}

const missingGold = ({ price, gold }: Refusal) => Number(price) - Number(gold);

/** A refusal in two words, if it has such a form, to print on the card. */
export function refusalTag(refusal: Refusal | undefined, short = false): string | null {
  const key = `refused-${refusal?.reason}`;
  if (!refusal || !has(key)) return null;
  return t(short && has(`${key}.short`) ? `${key}.short` : key, { missing: missingGold(refusal) });
}

/** What is being asked, with a turn told apart by how far it has come. */
export function askedOf(view: View, moves: string[]): string {
  if (view.step !== "turn") return view.step;
  if (!view.turn?.acted) return "action";
  const verbs = moves.map(verbOf);
  return ["sail", "build"].find((verb) => verbs.includes(verb)) ?? "end";
}

const TARGETED_POWERS = ["kill", "rob", "swap", "look", "decorate"];

export function decisionKind(view: View, { moves }: Prompt): string {
  const power = view.turn?.acted && moves.map(verbOf).find((it) => TARGETED_POWERS.includes(it));
  return power || askedOf(view, moves);
}
