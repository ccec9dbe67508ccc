import type { TournamentOut } from "../../generated/wire";
import { language, loadWords, wordsFor } from "../../ui/i18n";

const TOPIC = "tournaments";

export const { t, rich } = wordsFor(TOPIC);

export const loadTournamentWords = () => loadWords(TOPIC);

export function nameIn({ standings }: TournamentOut, person: string): string {
  return standings.find((rank) => rank.person === person)?.name ?? "";
}

/** Points and tie-breaks, which thirds would otherwise make long. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function roundName(tournament: TournamentOut, index: number): string {
  const { knockout_from: from, bracket, planned, league, players } = tournament;
  if (league) return t("system-league");
  if (from === null || index < from) return t("round.of", { number: index + 1, rounds: planned });
  const left = bracket.length - 1 - (index - from);
  if (left === 0) return t("round.final");
  if (left === 1) return t("round.semi");
  if (players > 2) return t("round", { number: index + 1 });
  return t("round.knockout", { games: 2 ** left, players: 2 ** (left + 1) });
}

export function progressOf(tournament: TournamentOut): string {
  if (tournament.status === "playing") return roundName(tournament, tournament.rounds.length - 1);
  return t(`status-${tournament.status}`);
}

/** Whether the reader's spreadsheet is likely to write 2,5, and so to expect semicolons. */
export function usesDecimalComma(): boolean {
  return (1.5).toLocaleString(navigator.language || language.value).includes(",");
}
