/** A touch means what it points at, though browsers draw a finger to the nearest button. */

import { useRef } from "preact/hooks";
import type { Point } from "../art/shapes";
import type { Camera } from "../camera/camera";
import type { Follower } from "../view";
import { nameOf } from "./squares";

/** How far a second tap lands from the first, in pixels. */
const SLIP = 16;
/** How long it may take to come, as a multiple of the token `--settle`. */
const SECOND_TAP = 1.5;

/** A touch on no button. */
export interface Touched {
  point: Point;
  follower: Follower | undefined;
}

/** Props for the board's frame. The keyboard's clicks go straight to their buttons. */
export function useTouches(
  camera: Camera,
  followers: Follower[],
  onTouch: (touched: Touched) => void,
) {
  const down = useRef<Point | null>(null);
  const last = useRef<{ square: HTMLElement; at: Point; until: number } | null>(null);

  /** The gold square just tapped here, whatever the zoom or a turn has brought under the finger. */
  function tappedAgain(at: Point, now: number): HTMLElement | undefined {
    const tap = last.current;
    const again = tap && now < tap.until && distance(at, tap.at) <= SLIP;
    return again && tap.square.isConnected ? tap.square : undefined;
  }

  return {
    onPointerDownCapture({ clientX, clientY }: PointerEvent) {
      down.current = [clientX, clientY];
    },
    onClickCapture(event: MouseEvent) {
      const at = down.current;
      down.current = null;
      if (!at || event.detail === 0) return;
      event.stopPropagation();
      const under = document.elementFromPoint(...at)?.closest<HTMLElement>(".cc-layer button");
      // Followers lean over the empty squares, but lie under the tile being tried and the badges.
      const follower = under?.closest(".cc-draft, .cc-badge") ? undefined : nearest(followers, at);
      const button = tappedAgain(at, event.timeStamp) ?? (follower ? undefined : under);
      const until = event.timeStamp + SECOND_TAP * settlingTime();
      last.current = button?.matches(".cc-target") ? { square: button, at, until } : null;
      if (!button) return onTouch({ point: camera.pointShownAt(...at), follower });
      camera.withFingerAt(at);
      button.click();
    },
  };
}

const distance = (one: Point, other: Point) => Math.hypot(one[0] - other[0], one[1] - other[1]);

const settlingTime = () => Number(getComputedStyle(document.body).getPropertyValue("--settle"));

/** The follower drawn at a point of the screen. */
function nearest(followers: Follower[], at: Point): Follower | undefined {
  const reached = followers.flatMap((follower) => {
    const body = document.querySelector(`[data-follower="${nameOf(follower)}"] .cc-meeple-rim`);
    if (!body) return [];
    const { x, y, width, height } = body.getBoundingClientRect();
    const away = distance(at, [x + width / 2, y + height / 2]);
    return away <= Math.max(width, height) / 2 ? [{ follower, away }] : [];
  });
  return reached.sort((one, other) => one.away - other.away)[0]?.follower;
}
