/** Short notes beside the thing that they are about. */

import { type ComponentChildren, render } from "preact";

const MARGIN = 8;
const SHOWN_FOR_MS = 6000;

let dismiss = () => {};

/** Says something beside `anchor`, such as why it cannot be used, until the next touch or key. */
export function showTip(anchor: Element | EventTarget | null, content: ComponentChildren): void {
  dismiss();
  if (!(anchor instanceof Element) || !content) return;
  const tip = document.createElement("div");
  tip.className = "tip parchment";
  tip.setAttribute("role", "alert");
  render(content, tip);
  // Nothing outside an open dialog can be seen above it.
  (anchor.closest("dialog, main") ?? document.body).append(tip);
  place(tip, anchor.getBoundingClientRect());

  const listening = new AbortController();
  const timer = setTimeout(hideTip, SHOWN_FOR_MS);
  for (const type of ["pointerdown", "keydown", "wheel", "hashchange"]) {
    addEventListener(type, hideTip, { capture: true, signal: listening.signal });
  }
  dismiss = () => {
    clearTimeout(timer);
    listening.abort();
    render(null, tip);
    tip.remove();
  };
}

export function hideTip(): void {
  dismiss();
}

/** Props that show a tip while a mouse rests on an element. Touch needs `showTip` on a tap. */
export function hoverTip(content: ComponentChildren) {
  return {
    onPointerEnter(event: PointerEvent) {
      if (event.pointerType === "mouse") showTip(event.currentTarget, content);
    },
    onPointerLeave(event: PointerEvent) {
      if (event.pointerType === "mouse") hideTip();
    },
  };
}

function place(tip: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = tip;
  const centred = anchor.left + anchor.width / 2 - width / 2;
  const above = anchor.top - height - MARGIN;
  const below = Math.min(anchor.bottom + MARGIN, innerHeight - height - MARGIN);
  tip.style.left = `${Math.max(MARGIN, Math.min(centred, innerWidth - width - MARGIN))}px`;
  tip.style.top = `${above >= MARGIN ? above : below}px`;
}
