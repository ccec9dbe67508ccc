/** Release 0.1.0 kept seats and the server's password in the browser. The server takes them over. */

import { forget, recall } from "../../ui/storage";
import { type Look, noteLook } from "../device/looks";
import { playerName } from "../device/preferences";
import { nameOrDefault } from "../players";
import { isRefusal, request } from "../server/api";
import { loadMe, me } from "../server/info";
import { MOST_AT_ONCE, summarise, tellOfRemoval } from "../server/summaries";
import { ensurePerson } from "./me";

interface StoredSeat {
  table: string;
  token: string;
}

/** Nothing is forgotten before the server has it, so a failure leaves it for the next visit. */
export async function adoptStored(): Promise<void> {
  // They were stored newest first, and a table's first seat is the person's own.
  const seats = recall<StoredSeat[]>("seats", []).toReversed();
  for (let from = 0; from < seats.length; from += MOST_AT_ONCE) {
    await adoptSeats(seats.slice(from, from + MOST_AT_ONCE));
  }
  forget("seats");
  forget("looks");
  await adoptPassword(recall("password", ""));
  forget("password");
}

async function adoptSeats(seats: StoredSeat[]): Promise<void> {
  const asked = seats.map(({ table, token }) => ({ id: table, token }));
  const summaries = await summarise(asked);
  const looks = recall<Record<string, Look>>("looks", {});
  const tables = [];
  let name: string | undefined;
  for (const seat of asked) {
    // A table that is gone has no summary.
    const summary = summaries[0]?.id === seat.id ? summaries.shift() : undefined;
    if (summary?.removed) tellOfRemoval(summary);
    if (!summary || summary.you === null) continue;
    tables.push(seat);
    name ??= summary.seats.find(({ id }) => id === summary.you)?.name;
    const look = looks[seat.token];
    noteLook(seat.id, summary.you, look?.events ?? summary.log_length, look?.at);
  }
  if (tables.length === 0) return;
  if (!me.peek()) await ensurePerson(nameOrDefault(playerName.peek() || (name ?? ""), 0));
  await request("POST", "api/me/seats", { body: { tables } });
}

async function adoptPassword(password: string): Promise<void> {
  if (!password) return;
  await request("POST", "api/admission", { password }).catch((error) => {
    if (!isRefusal(error, "bad_password")) throw error;
  });
  await loadMe();
}
