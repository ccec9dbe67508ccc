/** A reveal, cut into the beats in which it is acted out. */

import { useState } from "preact/hooks";
import { useAfter } from "../../../ui";
import type { Effect, Reveal } from "../view";

export type Beat =
  | { kind: "card"; seat: number }
  | { kind: "effects"; seat: number; effects: Effect[] }
  | { kind: "discards" }
  | { kind: "curses" };

const OPENING_MS = 700;
const BEAT_MS: Record<Beat["kind"], number> = {
  card: 1200,
  effects: 1800,
  discards: 1600,
  curses: 2000,
};

/** Each card, then each thing that it sets moving; and the end of the round, once it is known. */
export function beatsOf(reveal: Reveal): Beat[] {
  const beats = reveal.seats.flatMap(({ effects }, seat): Beat[] => {
    const alike = new Map<string, Effect[]>();
    for (const effect of effects) {
      const key = `${effect.piece} ${effect.reason}`;
      alike.set(key, [...(alike.get(key) ?? []), effect]);
    }
    const moves = [...alike.values()].map((effects): Beat => ({ kind: "effects", seat, effects }));
    return [{ kind: "card", seat }, ...moves];
  });
  if (reveal.discarded?.length) beats.push({ kind: "discards" });
  if (reveal.strikes) beats.push({ kind: "curses" });
  return beats;
}

export interface Staging {
  /** The beats that have begun. */
  shown: Beat[];
  /** The one being acted out, if any. */
  current: Beat | undefined;
  done: boolean;
  skip(): void;
  restart(): void;
}

export function useStaging(beats: Beat[], atOnce: boolean): Staging {
  const [begun, setBegun] = useState(atOnce ? Number.POSITIVE_INFINITY : 0);
  const done = begun > beats.length;
  const current = beats[begun - 1];
  const next = () => setBegun(begun < beats.length ? begun + 1 : Number.POSITIVE_INFINITY);
  useAfter(done ? null : current ? BEAT_MS[current.kind] : OPENING_MS, next, begun);
  return {
    shown: beats.slice(0, begun),
    current,
    done,
    skip: () => setBegun(Number.POSITIVE_INFINITY),
    restart: () => setBegun(0),
  };
}
