import { type ReadonlySignal, signal } from "@preact/signals";

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const state = signal(media.matches);
  media.addEventListener("change", () => {
    state.value = media.matches;
  });
  return state;
}

/** True in the phone's layout, as `@media (--narrow)` is. The widest phone has 956 px. */
export const narrow = matching("(width < 960px)");
/** True when the log and chat fit beside the game. On a tablet or a phone they are a sheet. */
export const roomy = matching("(width >= 1200px)");
export const reducedMotion = matching("(prefers-reduced-motion: reduce)");
