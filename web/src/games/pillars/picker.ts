/** The move that the player has touched and has yet to confirm. */

import { focusFirst, GOLD_BUTTON, useChoice } from "../../ui";
import type { Reason, Table, View } from "./view";
import { t } from "./words";

export interface Picker {
  chosen: string | null;
  choose(move: string | null): void;
  allows(move: string): boolean;
  /** Whether a hint or a review points at this move, or at one that starts with these words. */
  hints(words: string): boolean;
}

export function usePicker({ prompt, pending, suggestion }: Table): Picker {
  const [chosen, choose] = useChoice<string | null>(prompt, null);
  return {
    chosen,
    choose(move) {
      // A second press on what is chosen spares the keyboard the way to the gold button.
      if (move === chosen) focusFirst(GOLD_BUTTON);
      else if (!pending) choose(move);
    },
    allows: (move) => prompt?.moves.includes(move) ?? false,
    hints: (words) => suggestion?.moves.some((move) => `${move} `.startsWith(`${words} `)) ?? false,
  };
}

export function inWords(refusal: Reason): string {
  return t(`refusal-${refusal.reason}`, refusal);
}

export function refusalOf(view: View, move: string): string | null {
  const refusal = view.refusals[move];
  return refusal ? inWords(refusal) : null;
}
