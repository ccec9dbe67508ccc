/** How a game ended is the table's to say: an engine knows nothing of resigning, or of time. */

import type { BaseView, Scene } from "../../ui/game";
import { listOf, t } from "../../ui/i18n";
import { isReader } from "../../ui/Player";
import type { Table } from "../server/session";

/** A game's last view, with the table's winners and places, and nobody left to act. */
export function withResult<View extends BaseView>(view: View, { status, result }: Table): View {
  if (status !== "over") return view;
  return { ...view, to_act: [], winners: result?.winners ?? [], places: result?.places ?? [] };
}

export function verdict({ view, players }: Scene): string {
  const winners = players.filter(({ seat }) => view.winners.includes(seat));
  return t("verdict", {
    names: listOf(winners.map(({ name }) => name)),
    count: winners.length,
    you: winners.some(isReader),
  });
}

/** Why the game stopped before its end, if it did. */
export function earlyEnd({ result, seats }: Table, { players }: Scene): string | null {
  const loser = players[seats.findIndex(({ forfeit }) => forfeit)];
  if (!result || result.reason === "played" || !loser) return null;
  return t(`ended-${result.reason}`, { who: loser.name, you: isReader(loser) });
}
