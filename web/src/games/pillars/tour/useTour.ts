import { useEffect, useRef, useState } from "preact/hooks";
import { flyPoints, useAfter, useHold, useNewEvents } from "../../../ui";
import { entry, type Table, type Town, type View } from "../view";
import { hasTraded, type Stop, stopsIn, totalChange, viewAt } from "./stops";

const STOP_MS = 1700;
/** The event has a text to read, and the cathedral sums up the round. */
const LONG_STOP_MS = 3000;
/** With less than this left on the player's clock, the walk gives way to the decision. */
const HURRY_MS = 45_000;
/** The windows of these steps show the event themselves. */
const ABOUT_THE_EVENT = ["bishop", "thomas"];

export interface Tour {
  /** Null unless the walk is under way. */
  stop: Stop | null;
  /** The table as it stood there; else as it stands. */
  view: View;
  next(): void;
  skip(): void;
}

/** Walks through the places that have just paid. The game goes on meanwhile, and waits for no one. */
export function useTour({ view, events, players, prompt, replay, suggestion }: Table): Tour {
  const [walked, setWalked] = useState<number | null>(null);
  // A walk may lag behind a game between bots.
  const towns = useRef(new Map<number, Town>()).current;
  if (view.town) towns.set(view.town.round, view.town);

  // A trader sees the market from inside, unless the table had to leave it in their place.
  const worthAStop = ({ place, round }: Stop) =>
    place !== "market" ||
    !(hasTraded(events, view.seat, round) || view.traders.includes(view.seat ?? -1));
  const stopsAfter = (from: number) =>
    stopsIn(events, from).filter((stop) => towns.has(stop.round) && worthAStop(stop));

  const deadline = view.seat === null ? null : entry(players, view.seat).deadline;
  const hurried = deadline !== null && deadline - Date.now() < HURRY_MS;
  const needless =
    replay || suggestion || (prompt && (hurried || ABOUT_THE_EVENT.includes(view.step)));
  const stop = walked === null || needless ? null : (stopsAfter(walked)[0] ?? null);
  const town = stop && towns.get(stop.round);

  useNewEvents(events, (fresh) => {
    const from = events.length - fresh.length;
    if (walked === null && stopsAfter(from).length > 0) setWalked(from);
  });

  const next = () => setWalked(stop?.end ?? null);
  const long = stop?.place === "cathedral" || stop?.events[0]?.type === "event_shown";
  useAfter(stop && (long ? LONG_STOP_MS : STOP_MS), next, `${walked} ${stop?.end}`);
  useEffect(() => {
    if (!stop && walked !== null) setWalked(null);
    if (!stop) return;
    for (const { seat } of players) {
      const { points } = totalChange(stop.events, seat);
      if (points) flyPoints(`[data-place="${stop.place}"] .pil-ribbon`, seat, points, seat * 150);
    }
  }, [stop?.end, walked]);

  useHold(stop !== null);
  return {
    stop,
    view: stop && town ? viewAt(stop, view, town, events) : view,
    next,
    skip: () => setWalked(null),
  };
}
