/** Picking up a cube or the hammer and putting it down: by two taps or key presses, or by a drag. */

import { useRef, useState } from "preact/hooks";
import type { Resource } from "../view";

export type Thing = Resource | "hammer";

/** A pointer that has moved less than this has tapped. */
const DRAG_PIXELS = 8;

export interface Hand {
  held: Thing | null;
  /** Where the thing is, while it is dragged. */
  at: { x: number; y: number } | null;
  /** Props for the button from which a thing is taken. */
  source(thing: Thing): object;
  release(): void;
}

/** `put` is given the element with `data-target` on which a drag ends. */
export function useHand(put: (thing: Thing, target: HTMLElement) => void): Hand {
  const [held, setHeld] = useState<Thing | null>(null);
  const [at, setAt] = useState<Hand["at"]>(null);
  const press = useRef<{ x: number; y: number; dragged: boolean } | null>(null);

  function release() {
    setHeld(null);
    setAt(null);
  }

  const source = (thing: Thing) => ({
    "aria-pressed": held === thing,
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      press.current = { x: event.clientX, y: event.clientY, dragged: false };
    },
    onPointerMove({ clientX: x, clientY: y, buttons }: PointerEvent) {
      const start = press.current;
      if (!start || buttons === 0) return;
      start.dragged ||= Math.hypot(x - start.x, y - start.y) >= DRAG_PIXELS;
      if (!start.dragged) return;
      setHeld(thing);
      setAt({ x, y });
    },
    onPointerUp({ clientX, clientY }: PointerEvent) {
      if (!press.current?.dragged) return;
      const under = document.elementFromPoint(clientX, clientY);
      const target = under?.closest<HTMLElement>("[data-target]");
      if (target) put(thing, target);
      release();
    },
    onPointerCancel: release,
    onClick({ detail }: MouseEvent) {
      // A drag ends with a click too; a key press has no detail.
      if (detail === 0 || !press.current?.dragged) setHeld(held === thing ? null : thing);
      press.current = null;
    },
  });

  return { held, at, source, release };
}
