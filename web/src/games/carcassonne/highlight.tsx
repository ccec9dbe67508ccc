/** What the player has asked to look at, from the log or on the board. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { closeSheetAround } from "../../ui";
import { nameOf, type Square, sameSquare, squaresOf } from "./squares";
import type { Turn } from "./turn";
import type { Award, Extent, HeldRegion, Outline, Region, Segment, View } from "./view";

export type Subject = Award | HeldRegion | Region | Square;

/** A region is asked for by one of its segments, so that it is followed as it grows. */
type Asked = Award | Square | { within: Segment };

export const highlight = signal<Asked | null>(null);

export const isRegion = (subject: Subject) => "segments" in subject;

export function squaresUnder(subject: Outline | Square): Square[] {
  return "segments" in subject
    ? squaresOf([subject.segments, ...subject.cities].flat())
    : [subject];
}

export function regionsIn({ aids }: View): (HeldRegion | Region)[] {
  return aids ? [...aids.claimed, ...aids.unclaimed, ...aids.fields] : [];
}

export function holds({ feature, segments }: Outline, segment: Segment): boolean {
  const isIt = ([x, y, index]: Extent[number]) =>
    sameSquare({ x, y }, segment) && index === segment.index;
  return feature === segment.feature && segments.some(isIt);
}

export function askFor({ feature, segments }: Outline): Asked {
  const [x = 0, y = 0, index = 0] = segments[0] ?? [];
  return { within: { x, y, feature, index } };
}

function subjectOf(asked: Asked, view: View): Subject | undefined {
  if ("within" in asked) return regionsIn(view).find((region) => holds(region, asked.within));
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
    if (asked && "x" in asked) highlight.value = null;
  }, [view.tiles.length]);
  useLayoutEffect(
    () => () => {
      highlight.value = null;
    },
    [tried, turn?.follower?.move],
  );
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
