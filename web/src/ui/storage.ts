import { effect, type Signal, signal } from "@preact/signals";

/** A signal that this browser remembers, and that its tabs share. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  // Two servers may share an origin under different paths.
  const key = `tablee:${new URL(".", location.href).pathname}:${name}`;
  const state = signal(read(key, initial));
  let known = state.peek();
  effect(() => {
    if (state.value !== known) write(key, state.value);
    known = state.value;
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    known = read(key, initial);
    state.value = known;
  });
  return state;
}

function read<T>(key: string, initial: T): T {
  try {
    const text = localStorage.getItem(key);
    return text === null ? initial : JSON.parse(text);
  } catch {
    return initial;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full: the value lasts as long as the page.
  }
}

export function without<T>(record: Record<string, T>, key: string): Record<string, T> {
  const { [key]: _, ...others } = record;
  return others;
}
