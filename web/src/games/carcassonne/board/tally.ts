/** The final scoring, shown one award at a time before the end screen. */

import { useEffect, useState } from "preact/hooks";
import { useAfter, useHold, useNewEvents } from "../../../ui";
import type { Camera } from "../camera/camera";
import { type Award, awardsIn, type GoodsAward, type Table } from "../view";
import { flyAward } from "./effects";

export type Counted = Award | GoodsAward;

/** Five players can have thirty awards, so the small ones go by quickly. A zero must be read. */
const millisecondsFor = ({ points }: Counted) =>
  points === 0 ? 1800 : Math.min(700 + 150 * points, 1800);

export interface Tally {
  /** The award being shown. */
  counted: Counted | undefined;
  uncounted: Counted[];
  skip(): void;
}

export function useTally({ view, events, replay }: Table, camera: Camera): Tally {
  const [awards, setAwards] = useState<Counted[]>([]);
  const [counted, ...uncounted] = awards;

  useNewEvents(events, (fresh) => {
    const start = replay ? -1 : fresh.findIndex(({ type }) => type === "final_scoring");
    const last = start < 0 ? [] : fresh.slice(start);
    const final = awardsIn(last).filter(({ points, mark }) => points > 0 || mark);
    const goods = last.filter((event) => event.type === "goods_scored");
    // The fields come last: they decide most games.
    const sorted = final.toSorted((a, b) => a.points - b.points);
    const fields = sorted.filter(({ feature }) => feature === "field");
    setAwards([...sorted.filter((award) => !fields.includes(award)), ...goods, ...fields]);
    if (final.length > 0) camera.showAll();
  });
  useHold(counted !== undefined);

  useEffect(() => {
    if (counted?.type === "scored") flyAward(counted, view, camera);
  }, [counted]);
  useAfter(counted ? millisecondsFor(counted) : null, () => setAwards(uncounted), counted);

  return { counted, uncounted, skip: () => setAwards([]) };
}
