/** Where the cities, roads and fields lie in the drawings: paths in a square of 100, unturned. */

import type { Feature } from "../view";
import { disc, type Point, SQUARE, TILE, turned, without } from "./curves";
import followerSpots from "./follower-spots.json";
import { PLANS, type Plan } from "./plans";

export { type Point, TILE, turned };

const MONASTERY = "M50 20a30 30 0 0 0 0 60a30 30 0 0 0 0-60z";

const CITY_NORTH = "M0 0C14 14 22 33 50 33 78 33 86 14 100 0z";
const CITY_SOUTH = "M0 100C14 86 22 67 50 67 78 67 86 86 100 100z";
const CITY_LEANING_NORTH = "M0 0C22 10 34 30 58 30 80 30 88 12 100 0z";
const CITY_LEANING_WEST = "M0 0C10 22 30 34 30 58 30 80 12 88 0 100z";
const CITY_CORNER = "M100 0C84 16 76 36 56 56 36 76 16 84 0 100V0z";
const CITY_SLIM_CORNER = "M100 0C82 18 66 32 49 49 32 66 18 82 0 100V0z";
const WALL_NORTH = "M0 0C14 12 28 20 50 20 72 20 86 12 100 0";
const WALL_SOUTH = "M100 100C86 88 72 80 50 80 28 80 14 88 0 100";
const WALL_GATE = "M0 100C14 86 26 71 50 71 74 71 86 86 100 100";

const ROAD_DIPPING = "M0 50C20 50 28 59 50 59 72 59 80 50 100 50";
const ROAD_WAVING = "M0 50C14 50 20 45 34 46 50 47 54 55 68 54 80 53 88 50 100 50";
const BEND_EAST = "M100 50C70 50 50 70 50 100";
const BEND_WEST = "M0 50C30 50 50 70 50 100";
const BEND_UNDER_WALL = "M100 50C80 50 76 58 68 67 58 77 50 80 50 100";
const BEND_WIDE = "M0 50C16 50 28 47 40 56 53 66 50 84 50 100";
const FORK_EAST = "M100 50C78 50 72 60 50 60";
const FORK_WEST = "M0 50C22 50 28 60 50 60";
const SPOKES = ["M50 0V50", "M100 50H50", "M50 100V50", "M0 50H50"];
const QUARTERS = ["M0 0H50V50H0z", "M50 0H100V50H50z", "M50 50H100V100H50z", "M0 50H50V100H0z"];

type Shapes = Partial<Record<Feature, string[]>>;

function bend(road: string, corner: string, ...cities: string[]): Shapes {
  const inside = road + corner;
  return { city: cities, road: [road], field: [without(SQUARE, inside, ...cities), inside] };
}

function across(road: string, ...cities: string[]): Shapes {
  const north = without(`${road}V0H0z`, ...cities);
  return { city: cities, road: [road], field: [north, `${road}V100H0z`] };
}

function walled(...cities: string[]): Shapes {
  return { city: cities, field: [without(SQUARE, ...cities)] };
}

const CLOISTER: Shapes = { monastery: [MONASTERY], field: [without(SQUARE, MONASTERY)] };
const CORRIDOR: Shapes = {
  city: [`${WALL_NORTH}${WALL_SOUTH.replace("M", "L")}z`],
  field: [`${WALL_NORTH}z`, `${WALL_SOUTH}z`],
};
const THREE_SIDES: Shapes = { city: [`${WALL_GATE}V0H0z`], field: [`${WALL_GATE}z`] };
const GATE: Shapes = {
  ...THREE_SIDES,
  road: ["M50 100V72"],
  field: ["M50 71C74 71 86 86 100 100H50z", "M0 100C14 86 26 71 50 71V100z"],
};
const FORK_FIELDS = [`${FORK_EAST}V100H100z`, `${FORK_WEST}V100H0z`];

/** The base tiles. Each one's segments of a kind come in the engine's order. */
const SHAPES: Record<string, Shapes> = {
  A: { ...CLOISTER, road: ["M50 100V76"] },
  B: CLOISTER,
  C: { city: [SQUARE] },
  D: across(ROAD_DIPPING, CITY_NORTH),
  E: walled(CITY_NORTH),
  F: CORRIDOR,
  G: CORRIDOR,
  H: walled(CITY_NORTH, CITY_SOUTH),
  I: walled(CITY_LEANING_NORTH, CITY_LEANING_WEST),
  J: bend(BEND_EAST, "H100z", CITY_NORTH),
  K: bend(BEND_WEST, "H0z", CITY_NORTH),
  L: {
    city: [CITY_NORTH],
    road: [FORK_EAST, "M50 100V60", FORK_WEST],
    field: [without(SQUARE, CITY_NORTH, ...FORK_FIELDS), ...FORK_FIELDS],
  },
  M: walled(CITY_CORNER),
  N: walled(CITY_CORNER),
  O: bend(BEND_UNDER_WALL, "H100z", CITY_SLIM_CORNER),
  P: bend(BEND_UNDER_WALL, "H100z", CITY_SLIM_CORNER),
  Q: THREE_SIDES,
  R: THREE_SIDES,
  S: GATE,
  T: GATE,
  U: across(ROAD_WAVING),
  V: bend(BEND_WIDE, "H0z"),
  W: { road: SPOKES.slice(1), field: ["M0 0H100V50H0z", ...QUARTERS.slice(2)] },
  X: { road: SPOKES, field: QUARTERS },
};

function planned({ cities = [], roads = [], fields, monastery, garden }: Plan): Shapes {
  return {
    city: cities,
    road: roads,
    field: fields,
    monastery: monastery ? [disc(monastery.at, monastery.radius)] : [],
    garden: garden ? [disc(garden.at, garden.radius)] : [],
  };
}

export function shapesOf(tile: string, kind: Feature): string[] {
  const plan = PLANS[tile];
  return (plan ? planned(plan) : SHAPES[tile])?.[kind] ?? [];
}

const SPOTS: Record<string, Partial<Record<Feature, number[][]>>> = followerSpots;

/** Where a follower stands on a segment of the turned tile: never its middle, which turns it. */
export function standingPoint(tile: string, rotation: number, kind: Feature, index: number): Point {
  const [x = TILE / 2, y = TILE / 2] = SPOTS[tile]?.[kind]?.[index] ?? [];
  return turned([x, y], rotation);
}
