/** Sitting down, leaving and the host's powers. A grave step asks first. */

import { dropSeat, holdSeat, tokensAt } from "../device/seats";
import { nameOrDefault } from "../players";
import { go, paths } from "../router";
import { request, tablePath } from "../server/api";
import type { Session, Table } from "../server/session";
import type { NewTableOut, PlayerOut, SeatOut } from "../server/wire";
import { confirm } from "../shell/questions";
import { complain } from "../shell/toasts";

export function ownSeat(table: Table): PlayerOut | undefined {
  return table.seats.find(({ id }) => id === table.you);
}

export function isHost(table: Table): boolean {
  return ownSeat(table)?.host ?? false;
}

export async function takeSeat(table: Table, invite: string | null, typed: string): Promise<void> {
  const body = { invite, name: nameOrDefault(typed, table.seats.length) };
  const { token } = await request<SeatOut>("POST", tablePath(table.id, "/seats"), { body });
  if (token) holdSeat(table.id, token);
}

export async function leaveTable(session: Session, table: Table): Promise<void> {
  if (table.status === "playing" && !(await confirm("leave-game"))) return;
  try {
    await session.ask("POST", "/leave");
  } catch (error) {
    return complain(error);
  }
  session.close();
  if (tokensAt(table.id).length === 1) go(paths.home);
  if (session.token) dropSeat(session.token);
}

export async function closeTable(session: Session): Promise<void> {
  if (await confirm("close-table")) await session.change("POST", "/close").catch(complain);
}

export async function handToBot(session: Session, { id, name }: PlayerOut): Promise<void> {
  if (await confirm("hand-to-bot", { name })) {
    await session.change("POST", `/seats/${id}/stand-in`).catch(complain);
  }
}

/** The path of a new private link to that player's seat, unless the host thinks better of it. */
export async function replaceLink(
  session: Session,
  { id, name }: PlayerOut,
): Promise<string | null> {
  if (!(await confirm("new-link", { name }))) return null;
  const { token } = await session.ask<SeatOut>("POST", `/seats/${id}/token`);
  return token && paths.seats([{ table: session.id, token }]);
}

/** Seats all who share this device at the next table, and goes there. */
export async function rematch(sessions: Session[]): Promise<void> {
  let next: string | undefined;
  for (const session of sessions) {
    const { id, token } = await session.ask<NewTableOut>("POST", "/rematch");
    holdSeat(id, token);
    next = id;
  }
  if (next) go(paths.table(next));
}
