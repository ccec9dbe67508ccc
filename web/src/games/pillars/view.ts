/** The view and the events, as docs/engines/pillars.md describes them. */

import { type BaseView, type GameEvent, type Scene, type ScreenProps, useScene } from "../../ui";

export const RESOURCES = ["sand", "wood", "stone", "metal"] as const;
export type Resource = (typeof RESOURCES)[number];
export type Cubes = Record<Resource, number>;

export type Space =
  | "bishop"
  | "adv1"
  | "adv2"
  | "priory"
  | "king"
  | "court"
  | "shiring1"
  | "shiring2"
  | "castle"
  | "market"
  | "cathedral";

/** In the order in which they act. */
export const PLACES = [
  "event",
  "bishop",
  "mill",
  "kingsbridge",
  "priory",
  "production",
  "court",
  "shiring",
  "castle",
  "market",
  "cathedral",
] as const;
export type Place = (typeof PLACES)[number];

export interface Craftsman {
  trade: string;
  round: number;
  price: number;
  capacity: number;
  /** One use takes these cubes, `spends` gold, or only `shows` a cube. */
  takes: Resource[];
  spends: number;
  shows: Resource | null;
  points: number;
  gold: number;
  special: boolean;
  automatic: boolean;
  takes_hammer: boolean;
}

export interface ResourceCard {
  resource: Resource;
  count: number;
  workers: number;
}

export interface Figures {
  rounds: number;
  castle_workers: number;
  most_craftsmen: number;
  most_gold: number;
  most_stored: number;
  first_price: number;
  priory_points: number[];
  tax_die: number[];
  prices: Cubes;
  spaces: Record<Space, number>;
  resource_cards: Record<string, ResourceCard>;
  craftsmen: Record<string, Craftsman>;
  advantages: Record<string, { kind: string; amount: number }>;
  events: Record<string, { bad: boolean; amount: number }>;
  /** The cards and spaces that could not be checked against a box. */
  unchecked: string[];
}

export interface Holdings {
  gold: number;
  points: number;
  cubes: Cubes;
  workers: number;
  workforce: number;
  resource_cards: string[];
  craftsmen: string[];
  uses: number[];
  advantages: string[];
  bag: number;
  passed: boolean;
  protected: boolean;
  walled: boolean;
  building: "working" | "storing" | "finished" | null;
  points_from: Record<string, number>;
}

export interface Outlook {
  gold: number;
  event_gold: number;
  wool: number;
  tax: number;
  gold_after_tax: number;
  points: number;
  cubes: Cubes;
  plan_points: number;
}

/** A refusal or a warning, with the facts of its message. */
export interface Reason {
  reason: string;
}

export interface Choice extends Outlook {
  warnings: Reason[];
}

/** Some craftsmen work in turn, making at most `uses` between them. */
export interface Shift {
  craftsmen: string[];
  uses: number | null;
}

export interface Workshop {
  hammer: boolean;
  surplus: number;
  gold_lost: number;
  plan: string[];
  plan_points: number;
  most_points: number;
  shifts: Shift[];
}

export interface View extends BaseView {
  round: number;
  phase: number;
  step: string;
  first: number;
  offer: string[];
  kingsbridge: (string | null)[];
  shiring: (string | null)[];
  stock: Partial<Cubes>;
  spaces: Record<Space, number[]>;
  price: number;
  drawn: number | null;
  parked: { seat: number; price: number }[];
  rejected: boolean;
  thirds: number[];
  traders: number[];
  event: string | null;
  event_shown: boolean;
  past_events: string[];
  tax: number | null;
  seats: Holdings[];
  figures: Figures;
  craftsman_limits: number[];
  third_builders: number[];
  outlook: Outlook | null;
  choices: Record<string, Choice>;
  refusals: Record<string, Reason>;
  workshop: Workshop | null;
}

export type Change = Partial<Cubes & { gold: number; points: number }>;

export interface Event extends GameEvent {
  place?: Place | "building";
  change?: Change;
  round?: number;
  phase?: number;
  space?: Space;
  event?: string | null;
  card?: string;
  advantage?: string;
  craftsman?: string;
  trade?: string;
  tax?: number;
  offer?: string[];
}

export type Table = ScreenProps<View, Event>;

export function useTable(): Scene<View> {
  return useScene() as Scene<View>;
}

/** An entry that the view is sure to have, such as a seat or a card's figures. */
export function entry<Value>(table: Value[] | Record<string, Value>, key: string | number): Value {
  const found = (table as Record<string, Value>)[key];
  if (found === undefined) throw new Error(`The view has no entry "${key}"`);
  return found;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: Math.max(0, count) }, (_, index) => make(index));
}
