import { useEffect } from "preact/hooks";

function focus(selector: string): boolean {
  const target = document.querySelector<HTMLElement>(selector);
  target?.focus({ preventScroll: true });
  return target !== null;
}

export function focusConfirmation(): void {
  focus(".action-buttons .button-gold");
}

/**
 * A decision takes its buttons with it. Whenever that has left the keyboard nowhere, this puts it on
 * the first thing that can be chosen, or on the confirmation once something is.
 */
export function useKeyboardPlace(decision: string | null, chosen: string | null): void {
  useEffect(() => {
    if (decision === null || !document.activeElement?.matches("body, .stage")) return;
    if (chosen || !focus(".pil-stage button.pil-open")) focusConfirmation();
  }, [decision, chosen]);
}
