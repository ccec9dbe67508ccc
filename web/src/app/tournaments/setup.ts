/** The set-up form's values, and what follows from each choice. */

import type { GameOut, TournamentIn } from "../../generated/wire";
import type { Options } from "../../ui/game";
import type { Timing } from "../lobby/ClockField";
import type { Top } from "./PlanFields";

export const FORMATS = ["swiss", "round_robin", "league", "knockout"] as const;

export type Format = (typeof FORMATS)[number];

export interface Setup {
  game: string;
  format: Format;
  players: number;
  /** Only those that differ from their defaults, so that the others follow a table's size. */
  chosen: Options;
  rounds: number | null;
  top: Top | null;
  tie: "better_seed" | "later_seat";
  timing: Timing;
  rated: boolean;
  undo: boolean;
  automatic: boolean;
}

const EVENING: Timing = { move_seconds: 180, clock: null };
const MONTHS: Timing = { move_seconds: 3 * 24 * 3600, clock: null };
const USUAL_TABLE = 4;

export const USUAL: Setup = {
  game: "carcassonne",
  format: "swiss",
  players: 2,
  chosen: {},
  rounds: null,
  top: null,
  tie: "better_seed",
  timing: EVENING,
  rated: false,
  undo: true,
  automatic: false,
};

/** The rules of 2019. */
export const WORLD_CHAMPIONSHIP = {
  game: "carcassonne",
  format: "swiss",
  players: 2,
  chosen: {},
  rounds: 5,
  top: 8,
  timing: { move_seconds: null, clock: { seconds: 15 * 60, increment: 0 } },
  undo: false,
} satisfies Partial<Setup>;

export function isWorldChampionship(setup: Setup): boolean {
  return JSON.stringify({ ...setup, ...WORLD_CHAMPIONSHIP }) === JSON.stringify(setup);
}

export function isForTwo(format: Format): boolean {
  return format === "round_robin" || format === "league";
}

export function withFormat(setup: Setup, format: Format): Setup {
  const samePace = (format === "league") === (setup.format === "league");
  const timing = samePace ? setup.timing : format === "league" ? MONTHS : EVENING;
  return { ...setup, format, timing };
}

export function withGame(setup: Setup, { name, least }: GameOut): Setup {
  const next = isForTwo(setup.format) && least > 2 ? withFormat(setup, "swiss") : setup;
  const players = name === USUAL.game || isForTwo(next.format) ? 2 : USUAL_TABLE;
  const top = next.top !== null && next.top >= least ? next.top : null;
  return { ...next, game: name, players, top, chosen: {} };
}

export function hasKnockout({ format, top }: Setup): boolean {
  return format === "knockout" || (format === "swiss" && top !== null);
}

export function wishOf(name: string, setup: Setup, game: GameOut): TournamentIn {
  const { format, players, chosen, rounds, top, tie, timing, rated, undo, automatic } = setup;
  return {
    name,
    game: game.name,
    system: format === "league" ? "round_robin" : format,
    league: format === "league",
    players,
    options: { ...game.needs[players], ...chosen },
    ...(format === "swiss" && { rounds, top }),
    ...timing,
    tie,
    rated,
    undo,
    automatic,
  };
}
