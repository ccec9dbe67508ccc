import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { complain } from "./shell/toasts";

interface Loaded<T> {
  value?: T;
  error?: Error;
}

/** What `load` gives. When `inputs` change it loads again, and keeps the last value meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error) => wanted && setLoaded((last) => ({ ...last, error })),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}

/** Runs a request for a button: `busy` while it is under way, and a failure is shown. */
export function useAction(): [boolean, (action: () => Promise<unknown>) => void] {
  const [busy, setBusy] = useState(false);
  function run(action: () => Promise<unknown>) {
    setBusy(true);
    action()
      .catch(complain)
      .finally(() => setBusy(false));
  }
  return [busy, run];
}

/** Calls `wake` whenever the page comes back from sleep or from being offline, until `signal`. */
export function onWake(wake: () => void, signal: AbortSignal): void {
  document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
  addEventListener("online", wake, { signal });
  addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
}

/** A number that rises every `seconds`, and on waking. */
export function useRefresh(seconds: number): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const raise = () => setCount((last) => last + 1);
    const listening = new AbortController();
    const timer = setInterval(raise, seconds * 1000);
    onWake(raise, listening.signal);
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [seconds]);
  return count;
}
