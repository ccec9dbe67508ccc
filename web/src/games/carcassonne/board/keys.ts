/** The keyboard's short cuts. Tab and Enter reach everything without them. */

import { useLayoutEffect } from "preact/hooks";
import type { Camera } from "../camera/camera";
import type { Turn } from "../decisions/turn";
import { highlight, unhighlight } from "./highlight";
import { nameOf, nextToward, type Square } from "./squares";
import type { Tally } from "./tally";

export const ZOOM_STEP = 1.4;

const ARROWS: Record<string, Square> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

function focusSquare(direction: Square, { squares, draft }: Turn): void {
  const focused = document.activeElement?.getAttribute("data-square");
  const from = squares.find((square) => nameOf(square) === focused) ?? draft;
  const next = from ? nextToward(from, direction, squares) : squares[0];
  if (next) document.querySelector<HTMLElement>(`[data-square="${nameOf(next)}"]`)?.focus();
}

function actionFor(
  { key, shiftKey }: KeyboardEvent,
  camera: Camera,
  turn: Turn | null,
  tally: Tally,
) {
  const direction = ARROWS[key];
  if (direction && shiftKey) return () => camera.panBy(direction);
  if (direction) return turn && (() => focusSquare(direction, turn));
  if (key === "Escape" && highlight.value) return unhighlight;
  const actions: Record<string, (() => void) | undefined> = {
    "+": () => camera.zoomBy(ZOOM_STEP),
    "=": () => camera.zoomBy(ZOOM_STEP),
    "-": () => camera.zoomBy(1 / ZOOM_STEP),
    "0": () => camera.showAll(),
    r: turn?.rotate,
    f: turn?.nextStand,
    g: turn?.nextFigure,
    a: turn?.toggleRecall,
    c: turn?.confirm ?? tally.skip,
    escape: turn?.cancel ?? tally.skip,
  };
  return actions[key.toLowerCase()];
}

export function useKeys(camera: Camera, turn: Turn | null, tally: Tally): void {
  // Keys must never reach the choices of an earlier rendering, so this cannot wait for a paint.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const elsewhere = document.activeElement?.closest("input, textarea, select, [role=tab]");
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (elsewhere || modified || document.querySelector("dialog:modal")) return;
      const action = actionFor(event, camera, turn, tally);
      if (!action) return;
      event.preventDefault();
      action();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });
}
