/** The log knows a whole reveal at once. It keeps back what the staging has yet to show. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { AztecEvent } from "./types";

export const spoilers = signal<AztecEvent[]>([]);

/** Keeps back the round's events from the card at `seat` on, or none for null. */
export function useSpoilers(events: AztecEvent[], round: number, seat: number | null): void {
  useLayoutEffect(() => {
    const from = seat === null ? -1 : firstSpoiler(events, round, seat);
    spoilers.value = from < 0 ? [] : events.slice(from);
    return () => {
      spoilers.value = [];
    };
  }, [events, round, seat]);
}

function firstSpoiler(events: AztecEvent[], round: number, seat: number): number {
  const start = events.findIndex((event) => event.type === "round" && event.round === round);
  return events.findIndex(
    (event, index) => index > start && event.type === "revealed" && event.seat === seat,
  );
}
