/** The view and the events, as docs/engines/citadels.md describes them. */

import type { BaseView, GameEvent } from "../../ui";
import type { Box, Building, CharacterId, DistrictId, Kind } from "./cards/figures";

export type Step =
  | "pick"
  | "drop"
  | "turn"
  | "keep"
  | "bewitch"
  | "redraw"
  | "steal"
  | "stolen"
  | "crown"
  | "give"
  | "destroy"
  | "claim"
  | "offer"
  | "graveyard"
  | "lighthouse"
  | "bell_tower"
  | "laboratory"
  | "museum"
  | "armory"
  | "omit"
  | "draw"
  | "faceup"
  | "facedown"
  | "over";

export interface Role {
  id: CharacterId;
  rank: number;
  status: "face_up" | "waiting" | "silent" | "playing" | "played";
  holder: number | null;
}

export interface Seat {
  gold: number;
  cards: number;
  city: Building[];
  museum: number;
  characters: number;
  complete: "first" | "later" | null;
  protected: boolean;
  seen: DistrictId[];
}

export interface Turn {
  seat: number;
  character: CharacterId;
  part: "full" | "resumed" | "witch" | "bewitched" | "hospital";
  acted: boolean;
  builds_left: number;
  keeps_left: number;
  decorations_left: number;
  built: number;
  discarded: number;
  target: number | null;
  district: Building | null;
}

export interface Refusal {
  reason: string;
  [fact: string]: unknown;
}

/** What a move costs and brings, or why it is refused. */
export interface Quote {
  price?: number;
  gold?: number;
  cards?: number;
  kept?: number;
  points?: number;
  completes?: boolean;
  /** The income still to be taken, once this district is built. */
  income?: number;
  target?: number;
  /** The power that ending the turn leads to. */
  leads_to?: "destroy" | "claim";
  refusal?: Refusal;
}

/** What a move would give up for nothing. */
export interface Caution {
  type: string;
  /** The verb of the moves that it is about. */
  verb?: string;
  /** Whether the gold still to collect includes the tithe. */
  tithe?: boolean;
}

export interface Standing {
  parts: Record<string, number>;
  colours: Kind[];
  /** What parts equal scores, in order. */
  tiebreaks: Record<string, number>;
}

export interface View extends BaseView {
  options: object;
  step: Step;
  round: number;
  last_round: boolean;
  city_size: number;
  bell_rung: boolean;
  crown: number;
  deck: number;
  queue: (DistrictId | null)[];
  omitted: DistrictId[];
  museum: (DistrictId | null)[];
  cast: Role[];
  killed: CharacterId | null;
  robbed: CharacterId | null;
  bewitched: CharacterId | null;
  collector: number | null;
  seats: Seat[];
  hand: DistrictId[];
  drawn: DistrictId[];
  shown: DistrictId[];
  packet: CharacterId[];
  picks: { verb: "pick" | "drop"; character: CharacterId; packet: CharacterId[] }[];
  turn: Turn | null;
  standings: Standing[];
  unheld: CharacterId[];
  for_last: CharacterId[];
  quotes: Record<string, Quote>;
  incomes: Partial<Record<CharacterId, number>>;
  box: Box | null;
}

export interface Event extends GameEvent {
  target?: number;
  previous?: number;
  round?: number;
  character?: CharacterId | null;
  district?: DistrictId | null;
  gold?: number;
  count?: number;
  source?: string;
  reason?: string;
  step?: Step;
  taken?: unknown;
  given?: unknown;
}

/** The events in which a character is named as a victim. */
export const NAMINGS = ["killed", "marked", "bewitched"];

export const isDraft = ({ step }: View) => step === "pick" || step === "drop";

/** For a replay with all revealed: the view of the seat to act, with everyone's secrets added. */
export function withSecrets(view: View, views: View[]): View {
  const base = views[view.to_act[0] ?? view.seat ?? 0] ?? view;
  return {
    ...base,
    cast: base.cast.map((role, index) => ({
      ...role,
      holder:
        views.map(({ cast }) => cast[index]?.holder ?? null).find((at) => at !== null) ?? null,
    })),
    seats: base.seats.map((seat, index) => ({ ...seat, seen: views[index]?.hand ?? [] })),
  };
}
