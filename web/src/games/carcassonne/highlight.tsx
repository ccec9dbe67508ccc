/** What the player has asked to look at, from the log or on the board. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { closeSheetAround } from "../../ui";
import { nameOf, type Square, squaresOf } from "./squares";
import type { Turn } from "./turn";
import type { Award, HeldRegion, Outline, View } from "./view";

export type Subject = Award | HeldRegion | Square;

export const highlight = signal<Subject | null>(null);

export const isRegion = (subject: Subject) => "segments" in subject;

export function squaresUnder(subject: Outline | Square): Square[] {
  return "segments" in subject
    ? squaresOf([subject.segments, ...subject.cities].flat())
    : [subject];
}

/** Drops the highlight when it may have gone stale, or would hide a choice being made. */
export function useFreshHighlight({ tiles, step }: View, turn: Turn | null): void {
  const tried = turn?.draft && `${nameOf(turn.draft)} ${turn.draft.rotation}`;
  useLayoutEffect(
    () => () => {
      highlight.value = null;
    },
    [tiles.length, step, tried, turn?.follower?.move],
  );
}

interface Props {
  subject: Subject;
  /** For a button without words. */
  label?: string;
  children: ComponentChildren;
}

/** A button that shows something on the board. */
export function ShowOnBoard({ subject, label, children }: Props) {
  const shown = highlight.value === subject;
  return (
    <button
      type="button"
      class="cc-show"
      aria-label={label}
      aria-pressed={shown}
      onClick={(event) => {
        highlight.value = shown ? null : subject;
        closeSheetAround(event.currentTarget);
      }}
    >
      {children}
    </button>
  );
}
