import { effect, type Signal, signal } from "@preact/signals";

/** A signal that this browser remembers, and that its tabs share. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const state = signal(recall(name, initial));
  let known = state.peek();
  effect(() => {
    if (state.value !== known) write(name, state.value);
    known = state.value;
  });
  addEventListener("storage", (event) => {
    if (event.key !== keyOf(name)) return;
    known = recall(name, initial);
    state.value = known;
  });
  return state;
}

/** Two servers may share an origin under different paths. */
function keyOf(name: string): string {
  return `tablee:${new URL(".", location.href).pathname}:${name}`;
}

export function recall<T>(name: string, initial: T): T {
  try {
    const text = localStorage.getItem(keyOf(name));
    return text === null ? initial : JSON.parse(text);
  } catch {
    return initial;
  }
}

function write(name: string, value: unknown): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // Storage is blocked or full: the value lasts as long as the page.
  }
}

export function forget(name: string): void {
  try {
    localStorage.removeItem(keyOf(name));
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}

export function without<T>(record: Record<string, T>, key: string): Record<string, T> {
  const { [key]: _, ...others } = record;
  return others;
}
