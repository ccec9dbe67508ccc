import type { SummariesOut, SummaryOut } from "../../generated/wire";
import { t } from "../../ui/i18n";
import { dropSeat, type HeldSeat, heldSeats } from "../device/seats";
import { gameTitle } from "../games";
import { tell } from "../shell/questions";
import { toast } from "../shell/toasts";
import { request } from "./api";

const MOST_AT_ONCE = 100;

export interface SeatSummary extends HeldSeat {
  summary: SummaryOut;
}

/** How the tables of these seats stand. A seat whose table or token is gone is left out. */
export async function summarise(seats: HeldSeat[]): Promise<SeatSummary[]> {
  return (await withSummaries(seats)).filter(({ summary }) => summary.you !== null);
}

/** The same for this browser's own seats, of which it forgets those that were revoked. */
export async function fetchSummaries(): Promise<SeatSummary[]> {
  const found = await withSummaries(heldSeats.peek());
  for (const { token, summary } of found) {
    if (summary.you === null) dropSeat(token);
    if (summary.removed) tellOfRemoval(summary);
  }
  return found.filter(({ summary }) => summary.you !== null);
}

/** Forgets a seat whose token has been refused, and says why. */
export async function loseSeat(seat: HeldSeat): Promise<void> {
  dropSeat(seat.token);
  const [found] = await withSummaries([seat]).catch(() => []);
  if (found?.summary.removed) tellOfRemoval(found.summary);
  else toast(t("seat-lost"), true);
}

function tellOfRemoval(summary: SummaryOut): void {
  tell("removed", { game: gameTitle(summary.game) });
}

async function withSummaries(seats: HeldSeat[]): Promise<SeatSummary[]> {
  if (seats.length === 0) return [];
  const asked = seats.slice(0, MOST_AT_ONCE);
  const body = { tables: asked.map(({ table, token }) => ({ id: table, token })) };
  const { tables } = await request<SummariesOut>("POST", "api/summaries", { body });
  const found = asked.flatMap((seat) => {
    const summary = tables[0]?.id === seat.table && tables.shift();
    return summary ? [{ ...seat, summary }] : [];
  });
  return [...found, ...(await withSummaries(seats.slice(MOST_AT_ONCE)))];
}
