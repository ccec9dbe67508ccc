/** The final scoring, shown one award at a time before the end screen. */

import { useEffect, useState } from "preact/hooks";
import { useHold, useNewEvents } from "../../ui";
import type { Camera } from "./board/camera";
import { flyAward } from "./board/effects";
import { type Award, finalAwardsIn, type Table } from "./view";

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
    const final = replay ? [] : finalAwardsIn(fresh).filter(({ points }) => points > 0);
    // The fields come last: they decide most games.
    const isField = ({ feature }: Award) => Number(feature === "field");
    setAwards(final.toSorted((a, b) => isField(a) - isField(b) || a.points - b.points));
    if (final.length > 0) camera.showAll();
  });
  useHold(counted !== undefined);

  useEffect(() => {
    if (!counted) return undefined;
    flyAward(counted, view, camera);
    const timer = setTimeout(() => setAwards(uncounted), millisecondsFor(counted));
    return () => clearTimeout(timer);
  }, [counted]);

  return { counted, uncounted, skip: () => setAwards([]) };
}
