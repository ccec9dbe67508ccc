/** The seats that this browser holds. */

import { remembered } from "../../ui/storage";

export interface HeldSeat {
  table: string;
  token: string;
}

/** How much of its log a seat had seen, and when. */
export interface Look {
  events: number;
  at: number;
}

/** The newest first. */
export const heldSeats = remembered<HeldSeat[]>("seats", []);
export const lastLooks = remembered<Record<string, Look>>("looks", {});

export function tokensAt(table: string): string[] {
  return heldSeats.value
    .filter((seat) => seat.table === table)
    .map((seat) => seat.token)
    .reverse();
}

export function holdSeat(table: string, token: string): void {
  if (!tokensAt(table).includes(token)) heldSeats.value = [{ table, token }, ...heldSeats.value];
}

export function dropSeat(token: string): void {
  heldSeats.value = heldSeats.value.filter((seat) => seat.token !== token);
  const { [token]: _, ...others } = lastLooks.value;
  lastLooks.value = others;
}

export function noteLook(token: string, events: number): void {
  lastLooks.value = { ...lastLooks.peek(), [token]: { events, at: Date.now() } };
}
