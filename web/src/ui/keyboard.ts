/** Leads someone who plays by keyboard from one choice to the next. */

import { useEffect } from "preact/hooks";

export const GOLD_BUTTON = ".action-buttons .button-gold";

let onKeys = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    () => {
      onKeys = type === "keydown";
    },
    { capture: true },
  );
}

/** Puts the keyboard on the first of these selectors that is in the page. */
export function focusFirst(...places: string[]): void {
  places
    .map((place) => document.querySelector<HTMLElement>(place))
    .find((element) => element)
    ?.focus();
}

/**
 * Whenever `step` changes, puts the keyboard on the best of `places`, or else on the sentence, from
 * which Tab reaches the buttons. A null `step` means that there is nothing to choose.
 */
export function useKeyboardPlace(step: string | null, places: string[]): void {
  useEffect(() => {
    const focused = document.activeElement;
    // Someone who is in the chat, a menu or a sheet stays there.
    const inGame =
      focused === document.body || focused?.matches(".play, .play :not(dialog, dialog *)");
    if (step !== null && onKeys && inGame) focusFirst(...places, ".action-say");
  }, [step]);
}
