/** What the engine tells: see "View" and "Events" in docs/engines/carcassonne.md. */

import type { BaseView, ScreenProps } from "../../ui";
import type { Square } from "./squares";

export type Kind = "city" | "road" | "field" | "monastery";

export interface Options {
  farmers: boolean;
  two_tile_city: number;
  hand: number;
  aids: boolean;
}

export interface LaidTile extends Square {
  tile: string;
  rotation: number;
}

/** One piece of city, road, field or monastery on a laid tile. */
export interface Segment extends Square {
  feature: Kind;
  index: number;
}

export interface Follower extends Segment {
  seat: number;
}

export type Extent = [x: number, y: number, index: number][];

/** What a region covers. */
export interface Outline {
  feature: Kind;
  segments: Extent;
  /** The completed cities beside a field. */
  cities: Extent[];
}

export interface Region extends Outline {
  complete: boolean;
  tiles: number;
  pennants: number;
  count: number;
  each: number;
  points: number;
}

export interface HeldRegion extends Region {
  /** By seat. */
  followers: number[];
  leaders: number[];
  /** Whether the tiles left can complete an open city, road or monastery. Null if unknown. */
  completable: boolean | null;
  /** The least that it then pays. */
  once_complete: { tiles: number; each: number; points: number } | null;
}

export interface Spot extends Segment {
  move: string;
  refusal: { reason: string; feature: Kind } | null;
  region: HeldRegion;
}

export interface Aids {
  projected: number[];
  unseen: Record<string, number>;
  dead: [number, number][];
  fields: HeldRegion[];
  claimed: HeldRegion[];
  unclaimed: Region[];
}

export interface View extends BaseView {
  options: Options;
  step: "draw" | "place" | "follower" | "over";
  current: number;
  bag: number;
  hands: (string | null)[][];
  tiles: LaidTile[];
  last_tiles: (number | null)[];
  followers: Follower[];
  supply: number[];
  frontier: [x: number, y: number, needs: string][];
  discarded: string[];
  squares: [number, number][];
  clashes: Record<string, string[]>;
  edges: Kind[];
  spots: Spot[];
  earned: Record<Kind, number>[];
  aids: Aids | null;
}

export interface Award extends Region {
  type: "scored";
  seat: number;
  shared: boolean;
}

export type Event =
  | Award
  | { type: "drew"; seat: number; tile: string | null }
  | { type: "discarded"; seat: number; tile: string }
  | ({ type: "placed"; seat: number } & LaidTile)
  | ({ type: "follower" } & Follower)
  | { type: "no_follower"; seat: number; reason: "no_supply" | "no_room" }
  | { type: "final_scoring" };

export type Table = ScreenProps<View, Event>;

export const KINDS: Kind[] = ["city", "road", "monastery", "field"];
export const SIDES = ["N", "E", "S", "W"];
/** The letters of a frontier square's `needs`. */
export const NEEDS: Record<string, Kind> = { C: "city", R: "road", F: "field" };

export const awardsIn = (events: Event[]) => events.filter((event) => event.type === "scored");

/** The awards of the final scoring, if it is among these events. */
export function finalAwardsIn(events: Event[]): Award[] {
  const start = events.findIndex(({ type }) => type === "final_scoring");
  return start < 0 ? [] : awardsIn(events.slice(start));
}
