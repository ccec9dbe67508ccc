/** The seats that this browser holds. */

import { remembered, without } from "../../ui/storage";

export interface HeldSeat {
  table: string;
  token: string;
}

/** How much of its log a seat had seen, and when: at 0 if that was on another device. */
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

/** For a seat that has been played elsewhere. */
export function receiveSeat(table: string, token: string): void {
  if (!tokensAt(table).includes(token)) noteLook(token, 0, 0);
  holdSeat(table, token);
}

export function dropSeat(token: string): void {
  heldSeats.value = heldSeats.value.filter((seat) => seat.token !== token);
  lastLooks.value = without(lastLooks.value, token);
}

export function noteLook(token: string, events: number, at = Date.now()): void {
  lastLooks.value = { ...lastLooks.peek(), [token]: { events, at } };
}
