/** A game's frames as a player counts them: in whole turns, and in rounds where it has some. */

import type { GameModule } from "../../ui/game";
import { t } from "../../ui/i18n";
import { logUpTo, type Replay } from "./source";

export class Timeline {
  /** The frames at which a replay stops, in order. */
  readonly stops: number[];
  readonly turns: number;
  /** The last frame. */
  readonly last: number;

  constructor(
    private readonly module: GameModule,
    private readonly replay: Replay,
  ) {
    const { frames } = replay;
    const begins = (frame: number) => this.turnAt(frame) !== this.turnAt(frame - 1);
    this.stops = [...frames.keys()].filter((frame) => !module.replaysWholeTurns || begins(frame));
    this.turns = frames.at(-2)?.turn ?? 0;
    this.last = frames.length - 1;
  }

  /** The turn under way, from 1. Null at the end. */
  turnAt(frame: number): number | null | undefined {
    return this.replay.frames[frame]?.turn;
  }

  /** The place among the stops of the last one that a frame has reached. */
  placeOf(frame: number): number {
    return this.stops.findLastIndex((stop) => stop <= frame);
  }

  before(frame: number): number {
    return this.stops.findLast((stop) => stop < frame) ?? frame;
  }

  after(frame: number): number {
    return this.stops.find((stop) => stop > frame) ?? frame;
  }

  /** To end a phrase: "on turn 12", "in round 3". */
  when(frame: number): string {
    const told = logUpTo(this.replay, frame);
    return this.module.inRound?.(told) ?? t("mark.when", { turn: this.turnAt(frame) });
  }
}
