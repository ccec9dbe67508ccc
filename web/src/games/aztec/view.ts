import type { Colour, Event, View } from "../../generated/aztec";
import type { ScreenProps } from "../../ui";

export type * from "../../generated/aztec";
export type Table = ScreenProps<View, Event>;

export const COLOURS: Colour[] = ["B", "R", "Y"];
export type ByColour<T> = Record<Colour, T>;
/** Jewels as letters, such as "BBY". */
export type Face = string;

/** For a replay with all revealed: nobody's view, whose past scores count everyone's artefacts. */
export function withSecrets(view: View, views: View[]): View {
  const reveals = view.reveals.map((reveal, round) => ({
    ...reveal,
    scores_before: views.map((own, seat) => own.reveals[round]?.scores_before[seat] ?? 0),
  }));
  return { ...view, seat: null, reveals };
}
