/** Phase III as a walk through the town: the log's events, gathered place by place. */

import {
  type Change,
  type Event,
  PLACES,
  type Place,
  RESOURCES,
  type Town,
  type View,
} from "../view";

export interface Stop {
  place: Place;
  round: number;
  events: Event[];
  /** How much of the log has happened once this place has paid. */
  end: number;
}

/** The stops that the log holds after its first `from` events. */
export function stopsIn(events: Event[], from: number): Stop[] {
  const stops: Stop[] = [];
  let round = 0;
  let built: Event[] = [];
  events.forEach((event, index) => {
    const { place } = event;
    if (event.type === "round_started") [round, built] = [event.round, []];
    // All build at once, so their work is shown together when the round ends.
    if (place === "building") built.push(event);
    if (!place || place === "building" || index < from || event.type === "market_left") return;
    const last = stops.at(-1);
    if (last?.place === place && last.round === round) {
      last.events.push(event);
      last.end = index + 1;
    } else {
      const earlier = place === "cathedral" ? built : [];
      stops.push({ place, round, events: [...earlier, event], end: index + 1 });
    }
  });
  return stops;
}

/** Whether the seat made a choice of its own at that round's market, if only to leave. */
export function hasTraded(events: Event[], seat: number | null, round: number): boolean {
  let current = 0;
  return events.some((event) => {
    if (event.type === "round_started") current = event.round;
    return current === round && event.place === "market" && event.seat === seat && !event.forced;
  });
}

export function totalChange(events: Event[], seat: number): Change {
  const total: Change = {};
  for (const event of events.filter((one) => one.seat === seat)) {
    for (const [kind, amount] of Object.entries(event.change ?? {}) as [keyof Change, number][]) {
      total[kind] = (total[kind] ?? 0) + amount;
    }
  }
  return total;
}

/** The engine's `town` of that round, with what the log pays after the stop still held back. */
export function viewAt(stop: Stop, view: View, { crews, ...town }: Town, events: Event[]): View {
  const seats = view.seats.map((holdings, seat) => {
    const { gold = 0, points = 0, ...later } = totalChange(events.slice(stop.end), seat);
    const cubes = { ...holdings.cubes };
    for (const resource of RESOURCES) cubes[resource] -= later[resource] ?? 0;
    const held = { cubes, gold: holdings.gold - gold, points: holdings.points - points };
    return { ...holdings, ...crews[seat], ...held, bag: 0 };
  });
  const quiet = { to_act: [], drawn: null, parked: [], third_builders: [] };
  const tax = PLACES.indexOf(stop.place) < PLACES.indexOf("court") ? null : town.tax;
  const scores = seats.map(({ points }) => points);
  return { ...view, ...town, ...quiet, phase: 3, event_shown: true, tax, seats, scores };
}
