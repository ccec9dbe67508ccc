import { useEffect } from "preact/hooks";

const GOLD_BUTTON = ".action-buttons .button-gold";

export function focusConfirmation(): void {
  document.querySelector<HTMLElement>(GOLD_BUTTON)?.focus();
}

/**
 * A decision takes its buttons with it. Whenever that has left the keyboard nowhere, this puts it on
 * the first thing that can be chosen, or else on the question, from which Tab reaches the answers.
 */
export function useKeyboardPlace(decision: string | null, chosen: string | null): void {
  useEffect(() => {
    if (decision === null || !document.activeElement?.matches("body, .stage")) return;
    const question = document.querySelector<HTMLElement>(".action-say");
    question?.setAttribute("tabindex", "-1");
    const next = document.querySelector<HTMLElement>(
      chosen ? GOLD_BUTTON : ".pil-stage button.pil-open",
    );
    (next ?? question)?.focus({ preventScroll: true });
  }, [decision, chosen]);
}
