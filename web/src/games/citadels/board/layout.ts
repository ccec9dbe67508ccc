/** Shares a box between the cities, or between cards, so that each is as large as it can be. */

import type { Size } from "../../../ui";

export interface CityLayout {
  /**
   * `full` shows named cards, each a target. The others open a sheet: `strip` has small cards under
   * the heading, `row` has them beside it, and `chip` has symbols alone.
   */
  shape: "full" | "strip" | "row" | "chip";
  columns: number;
  /** How many rows of cards a city has. */
  tiers: number;
}

const GAP = 6;
const WIDEST_CHARACTER = 204;
const HEADING = 62;
const WHOLE_HEADING_WIDTH = 274;
const SMALLEST_NAMED_CARD: Size = { width: 60, height: 58 };
const LEAST_STRIP_HEIGHT = 72;
const LEAST_ROW_HEIGHT = 44;
const LEAST_HALF_STRIP_HEIGHT = 56;

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

function share({ width, height }: Size, columns: number, rows: number, gap = GAP): Size {
  return { width: (width + gap) / columns - gap, height: (height + gap) / rows - gap };
}

/** The largest card that fits, given how far from square it may be. */
function fitted({ width, height }: Size, widest: number, tallest: number): Size {
  return { width: Math.min(width, height * widest), height: Math.min(height, width * tallest) };
}

function largest<T extends { card: Size }>(candidates: T[]): T | undefined {
  const area = ({ card }: T) => card.width * card.height;
  return candidates.toSorted((one, other) => area(other) - area(one))[0];
}

export function layCities(box: Size, cities: number, plots: number): CityLayout {
  const candidates = upTo(cities).flatMap((columns) =>
    upTo(3).map((tiers) => {
      const city = share(box, columns, Math.ceil(cities / columns));
      const ground = { width: city.width - 2 * GAP, height: city.height - HEADING };
      const plot = share(ground, Math.ceil(plots / tiers), tiers, 4);
      return { columns, tiers, card: fitted(plot, 1.2, 1.35) };
    }),
  );
  const best = largest(
    candidates.filter(
      ({ card }) =>
        card.width >= SMALLEST_NAMED_CARD.width && card.height >= SMALLEST_NAMED_CARD.height,
    ),
  );
  if (best) return { shape: "full", columns: best.columns, tiers: best.tiers };
  const columns = Math.max(1, Math.floor(box.width / 340));
  const { height } = share(box, columns, Math.ceil(cities / columns), 3);
  if (height >= LEAST_STRIP_HEIGHT) return { shape: "strip", columns, tiers: 1 };
  if (height >= LEAST_ROW_HEIGHT) return { shape: "row", columns, tiers: 1 };
  const half = share(box, 2 * columns, Math.ceil(cities / (2 * columns)), 3);
  if (half.height >= LEAST_HALF_STRIP_HEIGHT)
    return { shape: "strip", columns: 2 * columns, tiers: 1 };
  return { shape: "chip", columns: Math.ceil(cities / 2), tiers: 2 };
}

/** Whether a heading is too narrow to show everything at full size. */
export function isTight(box: Size, { shape, columns }: CityLayout): boolean {
  return (
    shape === "row" || (shape !== "chip" && share(box, columns, 1).width < WHOLE_HEADING_WIDTH)
  );
}

/** In the draft the cities step back, to leave the middle to the characters. */
export function layCitiesAside({ width }: Size, cities: number): CityLayout {
  const fitting = Math.max(2, Math.floor(width / 180));
  if (cities <= fitting) return { shape: "strip", columns: cities, tiers: 1 };
  const columns = Math.ceil(cities / 2);
  return { shape: columns <= fitting ? "strip" : "chip", columns, tiers: 1 };
}

/** Character cards, in one row or two. */
export function layCharacters(box: Size, count: number, gap: number) {
  const candidates = upTo(2).map((rows) => {
    const columns = Math.ceil(count / rows);
    const { width, height } = share(box, columns, rows, gap);
    const room = { width: Math.min(Math.floor(width), WIDEST_CHARACTER), height };
    const card = fitted(room, 1.05, 1.9);
    // However low a card is, its name needs this much.
    return { columns, card: { ...card, width: Math.max(card.width, Math.min(room.width, 80)) } };
  });
  return largest(candidates) ?? { columns: count, card: box };
}
