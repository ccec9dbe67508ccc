/** The move that the player has touched and has yet to confirm. */

import { focusFirst, GOLD_BUTTON, useChoice } from "../../../ui";
import type { Table } from "../view";

export interface Picker {
  chosen: string | null;
  choose(move: string | null): void;
  /** Chooses a move, or lets go of it if it was chosen. */
  press(move: string, click: MouseEvent): void;
  allows(move: string): boolean;
  /** Whether a hint or a review points at this move next, or at one that starts with these words. */
  hints(words: string): boolean;
}

export function usePicker({ prompt, pending, suggestion }: Table): Picker {
  const [chosen, setChosen] = useChoice<string | null>(prompt, null, "move");
  // Later steps answer other decisions. Only an accepted builder's space is already on the board.
  const steps = suggestion?.moves ?? [];
  const next = steps.slice(0, steps[0] === "accept" ? 2 : 1);
  const hinted = suggestion?.kind === "review" ? steps : next;
  function choose(move: string | null) {
    if (!pending) setChosen(move);
  }
  return {
    chosen,
    choose,
    press(move, { detail: clicks }) {
      if (move !== chosen) choose(move);
      else if (clicks > 0) choose(null);
      // A second press of a key spares the keyboard the way to the gold button.
      else focusFirst(GOLD_BUTTON);
    },
    allows: (move) => prompt?.moves.includes(move) ?? false,
    hints: (words) => hinted.some((move) => `${move} `.startsWith(`${words} `)),
  };
}
