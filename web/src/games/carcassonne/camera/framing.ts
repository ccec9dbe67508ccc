/** What the camera looks at, and from how near. */

import { useLayoutEffect } from "preact/hooks";
import { narrow } from "../../../ui";
import { type Subject, squaresUnder } from "../board/highlight";
import { type Area, areaOf, nameOf, type Square, viewBoxOf } from "../board/squares";
import type { Turn } from "../decisions/turn";
import { mayFollow, type Table } from "../view";
import type { Camera } from "./camera";
import { FINGER } from "./viewport";

/** Widths of a tile, in pixels: to make out its edges, and the segment that a follower is on. */
export const NEAR = 64;
const CLOSE = 104;
/** A follower's spot is a quarter of a tile. */
const CLOSE_FOR_A_FINGER = 4 * FINGER;

export const byFinger = () => narrow.value || matchMedia("(pointer: coarse)").matches;

interface Sights {
  whole: Area;
  turn: Turn | null;
  highlighted: Subject | undefined;
  /** The height that its card takes. */
  card: number;
  /** The square of the move that a review shows. */
  reviewed: Square | undefined;
}

/** Closes in on what is highlighted, tried or reviewed, and draws back afterwards. */
export function useFraming(
  camera: Camera,
  { view, prompt, replay }: Table,
  { whole, turn, highlighted, card, reviewed }: Sights,
): void {
  const draft = turn?.draft;
  const lit = highlighted && squaresUnder(highlighted);
  const playing = view.seat !== null && !view.over && !replay;
  const least = playing && byFinger() ? FINGER : 0;
  useLayoutEffect(() => camera.follow(whole, least), [viewBoxOf(whole), least]);
  useLayoutEffect(() => {
    if (turn) camera.keepInSight([...turn.squares, ...view.tiles.slice(-1)]);
  }, [prompt?.id, turn?.tile]);

  useLayoutEffect(() => {
    const close = byFinger() ? CLOSE_FOR_A_FINGER : CLOSE;
    if (lit) camera.visit(lit, 0, card);
    else if (draft) camera.visit([draft], mayFollow(view) ? close : NEAR);
    else if (reviewed) camera.visit([reviewed], view.step === "follower" ? CLOSE : NEAR);
    else camera.leave();
  }, [
    lit && `${viewBoxOf(areaOf(lit))} ${card}`,
    draft && nameOf(draft),
    reviewed && nameOf(reviewed),
    view.tiles.length,
  ]);
}
