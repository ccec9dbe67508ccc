import { useEffect, useRef } from "preact/hooks";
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
  const onKeys = useRef(false);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const onKey = ({ key }: KeyboardEvent) => {
      onKeys.current = true;
      if (key === "Escape" && !document.querySelector("dialog[open]")) cancel();
    };
    const onPointer = () => {
      onKeys.current = false;
    };
    addEventListener("keydown", onKey, options);
    addEventListener("pointerdown", onPointer, options);
    return () => listening.abort();
  }, [cancel]);

  useEffect(() => {
    const focused = document.activeElement;
    // Someone who is in the chat or a menu stays there.
    const elsewhere = focused !== document.body && !focused?.closest(".citadels, .action-bar");
    if (!onKeys.current || moves.length === 0 || detail !== null || elsewhere) return;
    const discarding = aim === "discard" ? [".citadels-hand [data-move]"] : [];
    const decorating = aim === "decorate" ? ['[data-move^="decorate"]'] : [];
    const places = move ? [".citadels-confirm"] : [...discarding, ...decorating, ...PLACES];
    places
      .map((place) => document.querySelector<HTMLElement>(place))
      .find((element) => element)
      ?.focus();
  }, [move, aim, steps.join(), moves.join()]);
}
