/**
 * No stray tap: a control that has just appeared under the finger takes none for a moment.
 *
 * A tap that leads to a button elsewhere is never slowed, nor is the keyboard, nor whatever stands
 * inside a `[data-repeats]`.
 */

const CONTROLS = "button, a[href], [role=button], label, summary";
/** A second tap lands near the first, not on it. */
const SLIPS = [
  [0, 0],
  [-14, 0],
  [14, 0],
  [0, -14],
  [0, 14],
] as const;
/** A finger that has just tapped is given longer than the token `--settle`. */
const AFTER_A_TAP = 1.65;

interface Tap {
  x: number;
  y: number;
  /** What the controls around the finger meant when it came down. */
  meant: Map<Element, string>;
  until: number;
}

let settle = 0;
let tap: Tap | null = null;
let watching = false;
const meanings = new WeakMap<Element, string>();
/** Until when each takes no tap. */
const settling = new Map<Element, number>();

export function guardAgainstStrayTaps(): void {
  settle = Number.parseFloat(getComputedStyle(document.body).getPropertyValue("--settle"));
  if (!settle) return;
  addEventListener("click", onClick, { capture: true });
  new MutationObserver(noteNewButtons).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-prompt"],
  });
}

/** The same words under another prompt play another move. */
function meaningOf(control: Element): string {
  const prompt = control.closest(".play, dialog")?.closest<HTMLElement>(".frame")?.dataset.prompt;
  return `${prompt} ${control.matches(".button") ? control.textContent : ""}`;
}

function controlsAround({ x, y }: Pick<Tap, "x" | "y">): Element[] {
  return SLIPS.flatMap(([dx, dy]) => {
    const control = document.elementFromPoint(x + dx, y + dy)?.closest(CONTROLS);
    return control && !control.closest("[data-repeats]") ? [control] : [];
  });
}

function covers(control: Element, { x, y }: Pick<Tap, "x" | "y">): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}

function onClick(event: MouseEvent): void {
  // The keyboard's clicks have no count.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  update();
  const now = performance.now();
  const point = { x: event.clientX, y: event.clientY };
  const layer = event.target.closest("dialog");
  const stray = [...settling.keys()].find(
    (control) => control.closest("dialog") === layer && covers(control, point),
  );
  if (stray) {
    event.preventDefault();
    event.stopImmediatePropagation();
    // A finger that drums gets through once it has paused.
    hold(stray, now + settle);
    return;
  }
  const meant = new Map(controlsAround(point).map((control) => [control, meaningOf(control)]));
  tap = { ...point, meant, until: now + AFTER_A_TAP * settle };
  watch();
}

/** A button that comes unasked, or long after the tap that asked, may meet a finger on its way. */
function noteNewButtons(): void {
  const now = performance.now();
  for (const button of document.querySelectorAll(".button:not([data-repeats], [data-repeats] *)")) {
    const meaning = meaningOf(button);
    if (meanings.get(button) === meaning) continue;
    meanings.set(button, meaning);
    if (!tap || tap.until < now || covers(button, tap)) hold(button, now + settle);
  }
}

function hold(control: Element, until: number): void {
  settling.set(control, Math.max(until, settling.get(control) ?? 0));
  control.toggleAttribute("data-settling", true);
  watch();
}

/** Controls also slide under a finger, or are uncovered there, which no mutation tells. */
function update(): void {
  const now = performance.now();
  if (tap && tap.until <= now) tap = null;
  for (const control of tap ? controlsAround(tap) : []) {
    if (tap && tap.meant.get(control) !== meaningOf(control)) hold(control, tap.until);
  }
  for (const [control, until] of settling) {
    if (now < until) continue;
    settling.delete(control);
    control.removeAttribute("data-settling");
  }
}

function watch(): void {
  if (watching) return;
  watching = true;
  requestAnimationFrame(() => {
    watching = false;
    update();
    if (tap || settling.size > 0) watch();
  });
}
