/** What the player has asked to look at, from the log or on the board. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { closeSheetAround } from "../../../ui";
import type { Turn } from "../decisions/turn";
import {
  type Award,
  type LaidSegment,
  type Region,
  regionAt,
  segmentsOf,
  type View,
} from "../view";
import { nameOf, type Square, sameSquare, squaresOf } from "./squares";

export type Subject = Region | Square;

/** A region is asked for by one of its segments, so that it is followed as it grows. */
type Asked = Award | Square | { within: LaidSegment | undefined };

export const highlight = signal<Asked | null>(null);

export function unhighlight(): void {
  highlight.value = null;
}

export const askFor = (region: Region): Asked => ({ within: segmentsOf(region)[0] });

export const isRegion = (subject: Subject) => "segments" in subject;

export function squaresUnder(subject: Region | Square): Square[] {
  return isRegion(subject) ? squaresOf([subject.segments, ...subject.cities].flat()) : [subject];
}

function subjectOf(asked: Asked, view: View): Subject | undefined {
  if ("within" in asked) return regionAt(view, asked.within);
  // A replay may have gone back to before it.
  const laid = (square: Square) => view.tiles.some((tile) => sameSquare(tile, square));
  return squaresUnder(asked).every(laid) ? asked : undefined;
}

/** What is highlighted, as it now stands. It lasts until it would hide a choice being made. */
export function useHighlight(view: View, turn: Turn | null): Subject | undefined {
  const tried = turn?.draft && `${nameOf(turn.draft)} ${turn.draft.rotation}`;
  const asked = highlight.value;
  // A tile has no card to close it by, and would keep the next one out of sight.
  useLayoutEffect(() => {
    if (asked && "x" in asked) unhighlight();
  }, [view.tiles.length]);
  useLayoutEffect(() => unhighlight, [tried, turn?.stand?.move, Boolean(turn?.recalling)]);
  return asked ? subjectOf(asked, view) : undefined;
}

interface Props {
  subject: Asked;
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
