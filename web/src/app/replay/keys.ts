import { useLayoutEffect } from "preact/hooks";

/** By a key's name in lower case. A field, a sheet and the game's own keys come first. */
export function useKeys(actions: Record<string, (() => unknown) | false | undefined>): void {
  useLayoutEffect(() => {
    function onKey({ key, target, defaultPrevented, altKey, ctrlKey, metaKey }: KeyboardEvent) {
      const owners =
        key.length > 1 ? "input, select, dialog" : "input:not([type=range]), select, dialog";
      const taken = target instanceof Element && target.closest(owners);
      const action = actions[key.toLowerCase()];
      if (action && !(taken || defaultPrevented || altKey || ctrlKey || metaKey)) action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
