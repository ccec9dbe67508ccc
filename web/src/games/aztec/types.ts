/** Aztec's view, as `docs/games/aztec.md` describes it. */

import type { BaseView, GameEvent, ScreenProps } from "../../ui";

export const COLOURS = ["B", "R", "Y"] as const;
export type Colour = (typeof COLOURS)[number];
export type ByColour<T> = Record<Colour, T>;

/** Jewels as letters, such as "BBY". */
export type Face = string;
export const VERBS = ["believe", "accuse"] as const;
export type Verb = (typeof VERBS)[number];
export type Verdict = "honest" | "bluffed" | "caught";
export type Outcome = `${"rightly" | "wrongly"}_${"believed" | "accused"}`;

export interface AztecOptions {
  deck: Record<Face, number>;
  duos: Face[];
  artefacts: Record<string, number>;
  stone_cost: number;
  bluff: "any" | "same_count";
  empty_giver: "supply" | "nothing";
  share_jewels: boolean;
  tiebreak: "stones" | "none";
}

export interface Seat {
  duo: Face | null;
  jewels: ByColour<number>;
  stones: number;
  artefacts: number;
  artefact_points: number[] | null;
  card: Face | null;
  claim: Face | null;
  vote: string | null;
}

export interface Take {
  lie: boolean;
  trios: number;
  duos: number;
  gain: number;
  leads: Colour[];
}

/** The change in the voter's stones. */
export interface Stake {
  honest: number;
  liar: number;
}

export interface Effect {
  piece: "stone" | "artefact";
  reason: Outcome | Verdict;
  /** Null for the supply. */
  giver: number | null;
  receiver: number;
}

export interface RevealedSeat {
  verdict: Verdict;
  target: number;
  accuses: boolean;
  outcome: Outcome;
  held: number;
  settled: number;
  effects: Effect[];
}

export interface Reveal {
  seats: RevealedSeat[];
  scores_before: number[];
  discarded: number[] | null;
  strikes: ByColour<{ victim: number | null; stones: number }> | null;
}

export interface ScoreSheet {
  trios: number;
  trio_points: number;
  duos: number;
  duo_points: number;
  artefact_points: number | null;
  stone_points: number;
}

export interface View extends BaseView {
  options: AztecOptions;
  round: number;
  rounds: number;
  step: "duo" | "deal" | "take" | "vote" | "artefact" | "discard" | "over";
  curses: ByColour<number>;
  seats: Seat[];
  past: { cards: Face[]; claims: Face[] }[];
  chosen: number[];
  lies: number[];
  leaders: ByColour<number[]>;
  unseen: Record<Face, number>;
  takes: Record<Face, Take>;
  stakes: Record<string, Stake>;
  reveals: Reveal[];
  sheets: ScoreSheet[];
  tie_broken: boolean;
}

/** The facts that the page draws; each type of event has some of them. */
export interface AztecEvent extends GameEvent {
  round?: number;
  duo?: Face;
  card?: Face;
  claim?: Face;
  colour?: Colour;
  stones?: number;
  verdict?: Verdict;
}

export type Table = ScreenProps<View, AztecEvent>;

/** "accuse 2" is ["accuse", "2"]. */
export function parts(move: string | null | undefined): [verb: string, object: string] {
  const [verb = "", object = ""] = (move ?? "").split(" ");
  return [verb, object];
}

/** For a replay with all revealed: nobody's view, whose past scores count everyone's artefacts. */
export function withSecrets(view: View, views: View[]): View {
  const reveals = view.reveals.map((reveal, round) => ({
    ...reveal,
    scores_before: views.map((own, seat) => own.reveals[round]?.scores_before[seat] ?? 0),
  }));
  return { ...view, seat: null, reveals };
}
