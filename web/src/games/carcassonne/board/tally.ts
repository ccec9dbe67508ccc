/** The final scoring, shown one award at a time before the end screen. */

import { useEffect, useState } from "preact/hooks";
import { useAfter, useHold, useNewEvents } from "../../../ui";
import type { Camera } from "../camera/camera";
import { type Award, awardsIn, type Table } from "../view";
import { flyAward } from "./effects";

/** Five players can have thirty awards, so the small ones go by quickly. */
const millisecondsFor = ({ points }: Award) => Math.min(700 + 150 * points, 1800);

export interface Tally {
  /** The award being shown. */
  counted: Award | undefined;
  uncounted: Award[];
  skip(): void;
}

export function useTally({ view, events, replay }: Table, camera: Camera): Tally {
  const [awards, setAwards] = useState<Award[]>([]);
  const [counted, ...uncounted] = awards;

  useNewEvents(events, (fresh) => {
    const start = replay ? -1 : fresh.findIndex(({ type }) => type === "final_scoring");
    const final = start < 0 ? [] : awardsIn(fresh.slice(start)).filter(({ points }) => points > 0);
    // The fields come last: they decide most games.
    const isField = ({ feature }: Award) => Number(feature === "field");
    setAwards(final.toSorted((a, b) => isField(a) - isField(b) || a.points - b.points));
    if (final.length > 0) camera.showAll();
  });
  useHold(counted !== undefined);

  useEffect(() => counted && flyAward(counted, view, camera), [counted]);
  useAfter(counted ? millisecondsFor(counted) : null, () => setAwards(uncounted), counted);

  return { counted, uncounted, skip: () => setAwards([]) };
}
