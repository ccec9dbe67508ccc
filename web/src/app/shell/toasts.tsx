import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../ui/Icon";

const SHOWN_FOR_MS = 7000;

const current = signal<{ text: string; bad: boolean } | null>(null);
let timer: number | undefined;

export function toast(text: string, bad = false): void {
  current.value = { text, bad };
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      current.value = null;
    },
    bad ? SHOWN_FOR_MS : SHOWN_FOR_MS / 2,
  );
}

/** Shows why a request failed. */
export function complain(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  toast(error instanceof Error ? error.message : String(error), true);
}

export function Toasts() {
  const message = current.value;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // As a popover it stands above any open dialog.
    const element = box.current;
    element?.showPopover?.();
    return () => element?.hidePopover?.();
  }, [message]);
  if (!message) return null;
  return (
    <div ref={box} popover="manual" class="toast parchment" role="alert">
      <Icon name={message.bad ? "warning" : "check"} class={message.bad ? "loss" : "gain"} />
      <span>{message.text}</span>
    </div>
  );
}
