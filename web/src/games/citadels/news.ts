/** What has befallen the viewer since its last decision, from its own log. */

import { type Event, NAMINGS } from "./view";

const SUFFERED = ["swapped", "stole", "destroyed", "exchanged"];
const DECISIONS = [...NAMINGS, ...SUFFERED, "picked", "dropped", "kept", "built", "gave", "passed"];

/** Whether the news was in sight when its seat did this. The Graveyard's question covers it. */
function isDecision({ type, source, reason, step, forced }: Event): boolean {
  if (forced || step === "graveyard") return false;
  return DECISIONS.includes(type) || source === "action" || reason === "crown";
}

function concerns(viewer: number | null, { type, seat, target, gold, reason }: Event): boolean {
  if (seat === target) return false;
  if (type === "robbed") return seat === viewer || (target === viewer && gold !== 0);
  if (reason === "tithe" || reason === "tax") return seat === viewer;
  return SUFFERED.includes(type) && target === viewer;
}

/** A collector's takings make one line, which leaves room for worse news. */
function withTax(news: Event[], { gold = 0 }: Event): Event[] {
  const earlier = news.find(({ type }) => type === "collected");
  const total = { type: "collected", gold: gold + (earlier?.gold ?? 0) };
  return earlier ? news.map((each) => (each === earlier ? total : each)) : [...news, total];
}

/** Events to be worded by `news-<type>`, the oldest first. */
export function newsFor(viewer: number | null, events: Event[]): Event[] {
  let news: Event[] = [];
  /** The characters that the viewer has named in this round, and that have yet to show. */
  let named: Event[] = [];
  for (const event of events) {
    const { type, seat, character } = event;
    const naming = named.find((each) => each.character === character);
    if (seat === viewer && isDecision(event)) {
      news = [];
      if (NAMINGS.includes(type)) named.push(event);
    } else if (type === "round_began") {
      news.push(...named.map((each) => ({ ...each, type: "missed" })));
      named = [];
    } else if (type === "called" || type === "unmasked") {
      named = named.filter((each) => each !== naming);
      if (type === "unmasked" && (naming || seat === viewer)) news.push(event);
    } else if (event.reason === "tax" && event.target === viewer) {
      news = withTax(news, event);
    } else if (concerns(viewer, event)) {
      news.push(event);
    }
  }
  return news;
}
