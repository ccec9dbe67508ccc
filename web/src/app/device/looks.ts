/** What each seat last saw on this device. */

import { remembered, without } from "../../ui/storage";

/** How much of its log a seat had seen, and when. */
export interface Look {
  events: number;
  at: number;
}

const MOST_KEPT = 300;

/** The oldest first. A table's own id stands for a look at its waiting room. */
const looks = remembered<Record<string, Look>>("last-looks", {});

export function seatKey(table: string, player: number | null): string {
  return player === null ? table : `${table}/${player}`;
}

export function lastLook(table: string, player: number | null): Look | undefined {
  return looks.peek()[seatKey(table, player)] ?? looks.peek()[table];
}

export function noteLook(table: string, player: number | null, events = 0, at = Date.now()): void {
  const key = seatKey(table, player);
  const others = Object.entries(without(looks.peek(), key)).slice(-MOST_KEPT);
  looks.value = { ...Object.fromEntries(others), [key]: { events, at } };
}

/** The tables at which someone sat down on this device. */
export function tablesSatAt(): string[] {
  return Object.keys(looks.peek()).filter((key) => !key.includes("/"));
}

export function forgetTable(table: string): void {
  looks.value = without(looks.peek(), table);
}
