import { useEffect, useRef } from "preact/hooks";

/** Calls `action` once, after that long. Null waits for nothing; a new `key` starts again. */
export function useAfter(milliseconds: number | null, action: () => void, key?: unknown): void {
  const latest = useRef(action);
  latest.current = action;
  useEffect(() => {
    if (milliseconds === null) return undefined;
    const timer = setTimeout(() => latest.current(), milliseconds);
    return () => clearTimeout(timer);
  }, [milliseconds === null, key]);
}
