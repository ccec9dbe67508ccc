/** Every stone and artefact that a seat wins or loses in a reveal, with its cause. */

import { COLOURS, type Colour, type Effect, type Reveal } from "../view";
import type { Beat } from "./staging";

/** The seat's own card, its vote on a rival's, or the lead in a colour. */
export type Source = "card" | "vote" | "curse";

export interface Entry {
  source: Source;
  reason: Effect["reason"] | "cursed";
  piece: Effect["piece"];
  /** Zero for a stone that the seat owed and did not have. */
  by: number;
  /** The other seat that had a part in it. */
  rival?: number;
  colour?: Colour;
}

/** A seat may owe more stones than it pays: the engine's figures say how many it did. */
function stonesPaid(reveal: Reveal, seat: number): number {
  const { held = 0, settled = 0 } = reveal.seats[seat] ?? {};
  const received = reveal.seats
    .flatMap(({ effects }) => effects)
    .filter(({ piece, receiver }) => piece === "stone" && receiver === seat);
  return held + received.length - settled;
}

export function entriesOf(reveal: Reveal, shown: Beat[], seat: number): Entry[] {
  const entries: Entry[] = [];
  const rival = reveal.seats[seat]?.target ?? seat;
  let toPay = stonesPaid(reveal, seat);
  for (const beat of shown) {
    if (beat.kind === "effects") {
      for (const { piece, reason, giver, receiver } of beat.effects) {
        if (giver !== seat && receiver !== seat) continue;
        let by = 1;
        if (giver === seat) by = toPay-- > 0 ? -1 : 0;
        const voter = giver === seat ? receiver : (giver ?? seat);
        entries.push(
          beat.seat === seat
            ? { source: "card", reason, piece, by, rival: voter }
            : { source: "vote", reason, piece, by, rival },
        );
      }
    }
    if (beat.kind === "discards" && reveal.discarded?.includes(seat)) {
      entries.push({ source: "vote", reason: "rightly_believed", piece: "stone", by: -1, rival });
    }
    if (beat.kind === "curses") {
      for (const colour of COLOURS) {
        const { victim, stones: by = 0 } = reveal.strikes?.[colour] ?? {};
        if (victim !== seat) continue;
        entries.push({ source: "curse", reason: "cursed", piece: "stone", by, colour });
      }
    }
  }
  return entries;
}

export function total(entries: Entry[], piece: Entry["piece"]): number {
  return entries.reduce((sum, entry) => sum + (entry.piece === piece ? entry.by : 0), 0);
}
