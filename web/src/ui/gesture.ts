/** Choices that are made on the screen before they are confirmed. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { BaseView, Preview, Prompt, ScreenProps } from "./game";
import { remembered } from "./storage";

type Table<View extends BaseView> = Pick<ScreenProps<View>, "view" | "prompt" | "preview" | "play">;

const CHOICES_KEPT = 20;
const kept = remembered<Record<string, unknown>>("choices", {});

/**
 * Like `useState`, but back to `initial` with each new prompt. A choice of plain data that is
 * `keptAs` some name also outlives a reload.
 */
export function useChoice<T>(
  prompt: Prompt | null,
  initial: T,
  keptAs?: string,
): [T, (choice: T) => void] {
  const [made, setMade] = useState<{ prompt: string | undefined; choice: T } | null>(null);
  const key = prompt && keptAs && `${prompt.id}/${keptAs}`;

  function choose(choice: T) {
    setMade({ prompt: prompt?.id, choice });
    if (!key) return;
    const recent = Object.entries(kept.peek()).slice(-CHOICES_KEPT);
    kept.value = { ...Object.fromEntries(recent), [key]: choice };
  }

  if (made && made.prompt === prompt?.id) return [made.choice, choose];
  return [key && key in kept.peek() ? (kept.peek()[key] as T) : initial, choose];
}

/** The preview of these steps; null with none, while it loads, or if they are refused. */
export function usePreview<View extends BaseView>(
  { prompt, preview }: Pick<Table<View>, "prompt" | "preview">,
  steps: string[],
): Preview<View> | null {
  const key = prompt && steps.length > 0 ? [prompt.id, ...steps].join("\n") : null;
  const [loaded, setLoaded] = useState<{ key: string; result: Preview<View> | null } | null>(null);
  useEffect(() => {
    let wanted = true;
    if (key) preview(steps).then((result) => wanted && setLoaded({ key, result }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.result : null;
}

export interface Gesture<View> {
  /** The steps chosen so far, none of them played yet. */
  steps: string[];
  /** The view and the legal moves after them. */
  view: View;
  moves: string[];
  /** Replaces the steps once their preview has come. Resolves to false if they are refused. */
  choose(steps: string[]): Promise<boolean>;
  add(move: string): Promise<boolean>;
  back(): void;
  /** Plays the steps, then any `last` ones. */
  commit(...last: string[]): Promise<boolean>;
}

/** Several steps, built up through previews and then played as one. */
export function useGesture<View extends BaseView>(table: Table<View>): Gesture<View> {
  type Stage = Preview<View> & { steps: string[] };
  const [stage, setStage] = useChoice<Stage | null>(table.prompt, null);
  const latest = useRef<string[]>([]);
  const { steps, view, moves } = stage ?? {
    steps: [],
    view: table.view,
    moves: table.prompt?.moves ?? [],
  };

  async function choose(next: string[]): Promise<boolean> {
    latest.current = next;
    const result = next.length > 0 ? await table.preview(next) : null;
    if (latest.current !== next || (next.length > 0 && !result)) return false;
    setStage(result && { ...result, steps: next });
    return true;
  }

  return {
    steps,
    view,
    moves,
    choose,
    add: (move) => choose([...steps, move]),
    back: () => void choose(steps.slice(0, -1)),
    commit: (...last) => table.play([...steps, ...last]),
  };
}
