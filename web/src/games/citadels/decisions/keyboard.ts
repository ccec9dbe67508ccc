import { useEffect } from "preact/hooks";
import { GOLD_BUTTON, useKeyboardPlace } from "../../../ui";
import type { Controls } from "./controls";

/** Where the keyboard is most useful, the best first. */
const PLACES = [
  ".citadels-tray [data-move]",
  ".citadels-draft [data-move]",
  ".citadels-cover[data-move]",
  '.citadels-power[data-power^="take"]',
  ".citadels-hand [data-move]",
  ".citadels-power.offered",
  ".citadels [data-move]",
  ".action-buttons button",
];

/** For someone on the keyboard: a choice leads to its confirmation, and that to the next choice. */
export function useKeyboardFlow({ move, aim, steps, moves, detail, cancel }: Controls): void {
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) cancel();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [cancel]);

  const choosing = moves.length > 0 && detail === null;
  const aimedAt = aim ? [`[data-move^="${aim}"]`] : [];
  useKeyboardPlace(
    choosing ? [move, aim, steps, moves].join() : null,
    move ? [GOLD_BUTTON] : [...aimedAt, ...PLACES],
  );
}
