/** What a newcomer reads, as `explain-<lesson>`. */

import { riverFlows, type View } from "./view";

/** A turn is one gesture, so it is learnt over several, one thing at a time. */
export function decisionKind(view: View): string {
  const { options, players, step, tiles, hands, current, extra_turn } = view;
  const round = Math.floor((tiles.length - 1) / players);
  const choosing = (hands[current]?.length ?? 0) > 1;
  if (extra_turn) return "extra-turn";
  if (round === 0 && step === "place") {
    return riverFlows(view) ? "river" : choosing ? "hand" : "place";
  }
  const inPlay = {
    follower: true,
    hand: options.river && choosing,
    abbot: options.abbot,
    big: options.inns,
    farmer: options.farmers,
    builder: options.traders,
    inns: options.inns,
    goods: options.traders,
    projected: options.aids,
    pig: options.traders && options.farmers,
  };
  const lessons = Object.entries(inPlay).flatMap(([lesson, due]) => (due ? lesson : []));
  // They come round again, since extra turns make a seat skip rounds.
  return lessons[(round - 1) % lessons.length] ?? "follower";
}
