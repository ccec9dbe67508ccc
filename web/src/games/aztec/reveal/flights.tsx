/** What flies during a reveal. */

import { fly, flyPoints, flySeveral } from "../../../ui";
import { Piece } from "../art/Pieces";
import { COLOURS, type Reveal } from "../view";
import type { Source } from "./entries";
import type { Beat } from "./staging";

const SUPPLY = ".aztec-shrine";

const tallyOf = (seat: number, source: Source) =>
  `.aztec-altar[data-seat="${seat}"] .aztec-tally[data-source="${source}"]`;

/** Sends the beat's stones and artefacts from where they were to where they go. */
export function actOut(beat: Beat, reveal: Reveal): void {
  const stone = <Piece name="stone" size={40} />;
  if (beat.kind === "effects") {
    const spot = (seat: number) => tallyOf(seat, seat === beat.seat ? "card" : "vote");
    for (const { piece, giver, receiver } of beat.effects) {
      const from = giver === null ? SUPPLY : spot(giver);
      flySeveral(<Piece name={piece} size={40} />, 1, from, spot(receiver));
    }
  }
  if (beat.kind === "discards") {
    for (const seat of reveal.discarded ?? []) fly(stone, tallyOf(seat, "vote"), SUPPLY);
  }
  if (beat.kind === "curses") {
    for (const colour of COLOURS) {
      const { victim = null, stones = 0 } = reveal.strikes?.[colour] ?? {};
      const niche = `.aztec-idol[data-curse="${colour}"] .aztec-niche`;
      if (victim !== null) flySeveral(stone, stones, niche, tallyOf(victim, "curse"));
    }
  }
}

/** Sends what the round was worth from each seat's dish to its score. */
export function flyScores(before: number[], after: number[]): void {
  for (const [seat, score] of after.entries()) {
    const points = score - (before[seat] ?? score);
    if (points !== 0) flyPoints(`.aztec-altar[data-seat="${seat}"] .aztec-dish`, seat, points);
  }
}
