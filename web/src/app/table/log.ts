import type { GameEvent } from "../../ui/game";

/** The table's own events, which stand in the log among the game's. */
const TABLE_EVENTS = new Set([
  "undo",
  "clock_ran_out",
  "stand_in_started",
  "stand_in_ended",
  "seat_left",
  "resigned",
  "bank_ran_out",
  "forced_move",
  "link_made",
  "link_replaced",
  "host_changed",
  "table_closed",
]);

export interface Entry {
  /** Its place in the whole log. */
  index: number;
  event: GameEvent;
}

export function isTableEvent(event: GameEvent): boolean {
  return TABLE_EVENTS.has(event.type);
}

/** The log, without the game's events that an undo took back. */
export function standingEntries(log: GameEvent[]): Entry[] {
  let entries: Entry[] = [];
  for (const [index, event] of log.entries()) {
    if (event.type === "undo" && "since" in event) {
      entries = entries.filter(
        (entry) => entry.index < Number(event.since) || isTableEvent(entry.event),
      );
    }
    entries.push({ index, event });
  }
  return entries;
}

export function gameEvents(entries: Entry[]): GameEvent[] {
  return entries.map(({ event }) => event).filter((event) => !isTableEvent(event));
}
