import type { HeldSeat, MeOut, SummariesOut, SummaryOut } from "../../generated/wire";
import { forgetTable, tablesSatAt } from "../device/looks";
import { gameTitle } from "../games";
import { tell } from "../shell/questions";
import { isSignedOut, request } from "./api";
import { loadMe, me } from "./info";

export const MOST_AT_ONCE = 100;

export async function summarise(tables: HeldSeat[]): Promise<SummaryOut[]> {
  if (tables.length === 0) return [];
  return (await request<SummariesOut>("POST", "api/summaries", { body: { tables } })).tables;
}

/** The visitor's tables and challenges, the most pressing first. */
export async function fetchOwnTables(): Promise<SummaryOut[]> {
  if (!me.peek()) return [];
  try {
    const sat = tablesSatAt();
    const { tables, id, name, member } = await request<MeOut>("GET", "api/me");
    const shown = me.peek();
    if (id !== shown?.id || name !== shown.name || member !== shown.member) await loadMe();
    await explainLoss(sat.filter((one) => !tables.some((table) => table.id === one)));
    return tables;
  } catch (error) {
    if (isSignedOut(error) && !(await loadMe())) return [];
    throw error;
  }
}

/** Tells the visitor if a host took one of these tables from them. Resolves to whether one did. */
export async function explainLoss(ids: string[]): Promise<boolean> {
  const asked = ids.slice(0, MOST_AT_ONCE);
  const removed = (await summarise(asked.map((id) => ({ id })))).find(({ removed }) => removed);
  for (const id of asked) forgetTable(id);
  if (removed) tellOfRemoval(removed);
  return removed !== undefined;
}

export function tellOfRemoval(summary: SummaryOut): void {
  tell("removed", { game: gameTitle(summary.game) });
}
