/** What has befallen the viewer since its last decision, from its own log. */

import { type CharacterId, type Event, isNaming, NAMINGS } from "../view";

const SUFFERED = ["swapped", "stole", "destroyed", "exchanged"];
const DECISIONS = [...NAMINGS, ...SUFFERED, "picked", "dropped", "kept", "built", "gave"];

export type News =
  Event | { type: "collected"; gold: number } | { type: "missed"; character: CharacterId };

/** Whether the news was in sight when its seat did this. The Graveyard's question covers it. */
function isDecision(event: Event): boolean {
  if (event.forced) return false;
  if (event.type === "passed") return event.step !== "graveyard";
  if (event.type === "paid") return event.reason === "crown";
  return "source" in event ? event.source === "action" : DECISIONS.includes(event.type);
}

function concerns(viewer: number | null, event: Event): boolean {
  if (!("target" in event) || event.seat === event.target) return false;
  const { seat, target } = event;
  if (event.type === "robbed") return seat === viewer || (target === viewer && event.gold !== 0);
  if (event.type === "paid") return event.reason !== "crown" && seat === viewer;
  return SUFFERED.includes(event.type) && target === viewer;
}

/** Events to be worded by `news-<type>`, the oldest first. */
export function newsFor(viewer: number | null, events: Event[]): News[] {
  let news: News[] = [];
  /** The characters that the viewer has named in this round, and that have yet to show. */
  const named = new Set<CharacterId>();
  for (const event of events) {
    if (event.seat === viewer && isDecision(event)) {
      news = [];
      if (isNaming(event)) named.add(event.character);
    } else if (event.type === "round_began") {
      for (const character of named) news.push({ type: "missed", character });
      named.clear();
    } else if (event.type === "called" || event.type === "unmasked") {
      const struck = named.delete(event.character);
      if (event.type === "unmasked" && (struck || event.seat === viewer)) news.push(event);
    } else if (event.type === "paid" && event.reason === "tax" && event.target === viewer) {
      // A collector's takings make one line, which leaves room for worse news.
      const takings = news.find((each) => each.type === "collected");
      if (takings) takings.gold += event.gold;
      else news.push({ type: "collected", gold: event.gold });
    } else if (concerns(viewer, event)) {
      news.push(event);
    }
  }
  return news;
}
