import type * as engine from "../../generated/pillars";
import { type GameEvent, type Scene, type ScreenProps, useScene } from "../../ui";

export type * from "../../generated/pillars";
export type Event = engine.Event & GameEvent;
export type Cubes = Record<engine.Resource, number>;
export type Reason = engine.Choice["warnings"][number];
export type Table = ScreenProps<engine.View, Event>;

export const RESOURCES = ["sand", "wood", "stone", "metal"] as const;

/** In the order in which they act. */
export const PLACES: engine.Place[] = [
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
];

export function useTable(): Scene<engine.View> {
  return useScene() as Scene<engine.View>;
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
