import type { CharacterEvent, Event as Told, View } from "../../generated/citadels";
import type { GameEvent } from "../../ui";

export type * from "../../generated/citadels";
export type Event = Told & GameEvent;
export type Refusal = Record<string, unknown>;

/** What a move would give up for nothing. */
export interface Caution {
  type: string;
  /** The verb of the moves that it is about. */
  verb?: string;
  /** Whether the gold still to collect includes the tithe. */
  tithe?: boolean;
}

/** The events in which a character is named as a victim. */
export const NAMINGS = ["killed", "marked", "bewitched"];
export const NAMING_VERBS = ["kill", "rob", "bewitch"];

export const isNaming = (event: Event): event is CharacterEvent => NAMINGS.includes(event.type);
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
