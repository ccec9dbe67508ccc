/** The log knows a whole reveal at once. It keeps back what the staging has yet to show. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Event } from "../view";

export const spoilers = signal<Event[]>([]);

/** Keeps back the round's events from the card at `seat` on, or none for null. */
export function useSpoilers(events: Event[], round: number, seat: number | null): void {
  useLayoutEffect(() => {
    const from = seat === null ? -1 : firstSpoiler(events, round, seat);
    spoilers.value = from < 0 ? [] : events.slice(from);
    return () => {
      spoilers.value = [];
    };
  }, [events, round, seat]);
}

function firstSpoiler(events: Event[], round: number, seat: number): number {
  const start = events.findIndex((event) => event.type === "round" && event.round === round);
  return events.findIndex(
    (event, index) => index > start && event.type === "revealed" && event.seat === seat,
  );
}
