/** Phase III as a walk through the town: the log's events, gathered place by place. */

import { type Change, type Event, type Place, RESOURCES, type View } from "../view";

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
    if (event.type === "round_started") [round, built] = [event.round ?? 0, []];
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
    if (event.type === "round_started") current = event.round ?? 0;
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

/**
 * The table as it stood at a stop, though the game has gone on. `laidOut` is an earlier view of the
 * same round, which still has its cards and workers.
 */
export function viewAt(stop: Stop, view: View, laidOut: View, events: Event[]): View {
  const told = events.slice(0, stop.end);
  const ofRound = told.slice(told.findLastIndex(({ type }) => type === "round_started"));
  const spaces = { ...view.spaces };
  for (const space of Object.keys(spaces) as (keyof typeof spaces)[]) {
    const placed = ofRound.filter((one) => one.type === "builder_placed" && one.space === space);
    spaces[space] = placed.map(({ seat }) => seat ?? 0);
  }
  const seats = view.seats.map((holdings, seat) => {
    const later = totalChange(events.slice(stop.end), seat);
    const { workers, resource_cards } = laidOut.seats[seat] ?? holdings;
    const cubes = { ...holdings.cubes };
    for (const resource of RESOURCES) cubes[resource] -= later[resource] ?? 0;
    const gold = holdings.gold - (later.gold ?? 0);
    const points = holdings.points - (later.points ?? 0);
    return { ...holdings, workers, resource_cards, cubes, gold, points, bag: 0 };
  });
  return {
    ...view,
    round: stop.round,
    phase: 3,
    to_act: [],
    kingsbridge: laidOut.kingsbridge,
    shiring: laidOut.shiring,
    event: ofRound.find(({ type }) => type === "event_shown")?.event ?? null,
    event_shown: true,
    tax: ofRound.find(({ type }) => type === "tax_rolled")?.tax ?? null,
    drawn: null,
    parked: [],
    third_builders: [],
    spaces,
    seats,
    scores: seats.map(({ points }) => points),
  };
}
