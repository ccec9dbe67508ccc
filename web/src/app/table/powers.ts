/** Sitting down, leaving and the host's powers. A grave step asks first. */

import type { NewTableOut, PlayerOut } from "../../generated/wire";
import { t } from "../../ui/i18n";
import { dropSeat, tokensAt } from "../device/seats";
import { nameOrDefault } from "../players";
import { go, paths } from "../router";
import { isRefusal } from "../server/api";
import { make } from "../server/errands";
import { localTime } from "../server/info";
import type { Session, Table } from "../server/session";
import { askYesOrNo, confirm } from "../shell/questions";
import { complain } from "../shell/toasts";

export function ownSeat(table: Table): PlayerOut | undefined {
  return table.seats.find(({ id }) => id === table.you);
}

export function isHost(table: Table): boolean {
  return ownSeat(table)?.host ?? false;
}

/** Whether the table has waited so long for this player that anyone may call a stand-in. */
export function isAbsent({ absent_at: since }: PlayerOut): boolean {
  return since !== null && localTime(since) <= Date.now();
}

export async function takeSeat(table: Table, invite: string | null, typed: string): Promise<void> {
  const body = { invite, name: nameOrDefault(typed, table.seats.length) };
  await make({ table: table.id, path: "/seats", body });
}

export async function leaveTable(session: Session, table: Table): Promise<void> {
  try {
    await session.ask("POST", "/leave");
  } catch (error) {
    return complain(error);
  }
  session.close();
  if (tokensAt(table.id).length === 1) go(paths.home);
  if (session.token) dropSeat(session.token);
}

export async function resign(session: Session, table: Table, sharing: boolean): Promise<void> {
  const facts = { players: table.players, name: ownSeat(table)?.name, sharing };
  if (await confirm("resign", facts)) await session.change("POST", "/resign").catch(complain);
}

export async function closeTable(session: Session): Promise<void> {
  if (await confirm("close-table")) await session.change("POST", "/close").catch(complain);
}

export async function handToBot(session: Session, { id, name }: PlayerOut): Promise<void> {
  if (await confirm("hand-to-bot", { name })) {
    await session.change("POST", `/seats/${id}/stand-in`).catch(complain);
  }
}

/** Seats all who share this device at the next table, and goes there. */
export async function rematch(table: Table, sessions: Session[]): Promise<void> {
  let next = table.rematch;
  try {
    for (const { token } of sessions) {
      next = (await make<NewTableOut>({ table: table.id, path: "/rematch", token })).id;
    }
  } catch (error) {
    if (!next || !isRefusal(error, "table_full", "already_started", "already_over")) throw error;
    const [title, text, yes] = [t("too-late.title"), t("too-late"), t("too-late.yes")];
    if (!(await askYesOrNo({ title, text, yes, safe: true }))) return;
  }
  if (next) go(paths.table(next));
}
