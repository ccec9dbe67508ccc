/** Movement. Nothing here blocks input, and all of it is skipped under reduced motion. */

import { type ComponentChildren, h, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useFrame } from "./context";
import { signed } from "./i18n";
import { reducedMotion } from "./media";

/** An element, a CSS selector or a box on the screen. */
export type Spot = Element | string | DOMRect | null | undefined;

const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";
const TRAVEL_MS = 400;
const STAGGER_MS = 80;
const MOST_IN_FLIGHT = 6;
/** More events than this at once mean that the page was away, and is only catching up. */
const MOST_ACTED_OUT = 120;

function boxOf(spot: Spot): DOMRect | undefined {
  const found = typeof spot === "string" ? document.querySelector(spot) : spot;
  return found instanceof Element ? found.getBoundingClientRect() : (found ?? undefined);
}

const centre = (box: DOMRect) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

interface Flight {
  /** Milliseconds before it appears. */
  delay?: number;
  /** Milliseconds for which it is shown at the start, to be read. */
  linger?: number;
}

/** Sends a passing picture from one spot to another. Resolves when it lands. */
export async function fly(
  content: ComponentChildren,
  from: Spot,
  to: Spot,
  { delay = 0, linger = 0 }: Flight = {},
): Promise<void> {
  const [start, end] = [boxOf(from), boxOf(to)];
  if (!start || !end || reducedMotion.value || document.hidden) return;
  const flier = document.createElement("div");
  flier.className = "flier";
  flier.setAttribute("aria-hidden", "true");
  render(content, flier);
  document.body.append(flier);
  const at = (box: DOMRect) => `${centre(box).x}px ${centre(box).y}px`;
  const duration = linger + TRAVEL_MS;
  const keyframes = [
    { translate: at(start), opacity: 1 },
    { translate: at(start), opacity: 1, offset: linger / duration, easing: EASING },
    { translate: at(end), opacity: 1 },
  ];
  await Promise.allSettled([flier.animate(keyframes, { duration, delay }).finished]);
  render(null, flier);
  flier.remove();
}

/** Sends `count` like pieces, one behind the other, and draws the eye to where they land. */
export function flySeveral(piece: ComponentChildren, count: number, from: Spot, to: string): void {
  for (let sent = 0; sent < Math.min(count, MOST_IN_FLIGHT); sent++) {
    fly(piece, from, to, { delay: sent * STAGGER_MS }).then(() =>
      pulse(document.querySelector(to)),
    );
  }
}

/** Sends "+4" from a spot to the seat's `Score`, or to anything with `data-score-of={seat}`. */
export async function flyPoints(
  from: Spot,
  seat: number,
  points: number,
  delay = 0,
): Promise<void> {
  const score = document.querySelector(`[data-score-of="${seat}"]`);
  const badge = h(
    "span",
    { class: `flying-points ${points < 0 ? "loss" : "gain"}` },
    signed(points),
  );
  await fly(badge, from, score, { delay, linger: TRAVEL_MS });
  pulse(score);
}

/** Slides an element that is already in its new place from where it came. */
export function arrive(element: Element | null, from: Spot): void {
  const [start, end] = [boxOf(from), boxOf(element)];
  if (!element || !start || !end?.width || reducedMotion.value) return;
  const translate = `${centre(start).x - centre(end).x}px ${centre(start).y - centre(end).y}px`;
  element.animate([{ translate, offset: 0 }], { duration: TRAVEL_MS, easing: EASING });
}

/** Draws the eye to something that has just changed. */
export function pulse(element: Element | null): void {
  if (!reducedMotion.value) element?.animate({ scale: [1, 1.35, 1] }, { duration: 300 });
}

/**
 * Calls `react` with the events that have just happened, once the new view is in the page and before
 * it is painted. It is not called for the past: on opening, after an undo or on a replay's jump.
 */
export function useNewEvents<Event>(events: Event[], react: (fresh: Event[]) => void): void {
  const { continuous } = useFrame();
  const seen = useRef(events.length);
  useLayoutEffect(() => {
    const fresh = events.slice(seen.current);
    seen.current = events.length;
    if (continuous && fresh.length > 0 && fresh.length <= MOST_ACTED_OUT) react(fresh);
  }, [events.length]);
}
