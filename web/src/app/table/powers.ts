/** Sitting down, leaving and the host's powers. A grave step asks first. */

import type { NewTableOut, PlayerOut } from "../../generated/wire";
import { t } from "../../ui/i18n";
import { forgetTable } from "../device/looks";
import { playerName } from "../device/preferences";
import { ensurePerson } from "../person/me";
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

/** Whether the game is on, and no bot has taken the reader's seat. */
export function isPlaying(table: Table): boolean {
  const own = ownSeat(table);
  return table.status === "playing" && table.seat !== null && !own?.left && !own?.stand_in;
}

export function isHost(table: Table): boolean {
  return ownSeat(table)?.host ?? false;
}

/** At such a table, nobody has power over another's seat or over the result. */
export function isRefereed(table: Table): boolean {
  return table.rated || table.tournament !== null;
}

export function hasPowers(table: Table): boolean {
  return isHost(table) && !isRefereed(table);
}

/** Whether the table has waited so long for this player that anyone may call a stand-in. */
export function isAbsent({ absent_at: since }: PlayerOut): boolean {
  return since !== null && localTime(since) <= Date.now();
}

type Seating = Pick<Table, "id" | "seats">;

/** Makes sure that the visitor is someone, under the name in the field. */
export async function introduce({ seats }: Seating): Promise<void> {
  await ensurePerson(nameOrDefault(playerName.peek(), seats.length));
}

export async function takeSeat(table: Seating, invite: string | null): Promise<void> {
  await introduce(table);
  await make({ table: table.id, path: "/seats", body: { invite } });
}

export async function seatCompanion({ id, invite, seats }: Table, typed: string): Promise<void> {
  const body = { invite, name: nameOrDefault(typed, seats.length) };
  await make({ table: id, path: "/seats", body });
}

export async function leaveTable(session: Session, table: Table): Promise<void> {
  session.leaving = true;
  try {
    await session.ask("POST", "/leave");
  } catch (error) {
    session.leaving = false;
    return complain(error);
  }
  if (table.yours.length > 1) return session.refresh(true);
  forgetTable(table.id);
  go(paths.home);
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
    for (const { player } of sessions) {
      next = (await make<NewTableOut>({ table: table.id, path: "/rematch", player })).id;
    }
  } catch (error) {
    if (!next || !isRefusal(error, "table_full", "already_started", "already_over")) throw error;
    const [title, text, yes] = [t("too-late.title"), t("too-late"), t("too-late.yes")];
    if (!(await askYesOrNo({ title, text, yes, safe: true }))) return;
  }
  if (next) go(paths.table(next));
}
