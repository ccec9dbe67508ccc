/**
 * The additions' tiles, unturned. A plan gives both a tile's picture and its segments' outlines,
 * so the two agree. Cities, roads and fields come in the engine's order.
 */

import {
  back,
  disc,
  jointsOf,
  leg,
  outline,
  type Point,
  SQUARE,
  straight,
  turn,
  turned,
  without,
} from "./curves";

export type Mark = "pennant" | "cathedral" | "wine" | "grain" | "cloth";

export interface Enclosure {
  at: Point;
  radius: number;
}

export interface Plan {
  cities?: string[];
  walls?: string[];
  /** A gate stands wherever a road or a lane ends on a joint of a wall. */
  roads?: string[];
  fields: string[];
  /** A village square, where roads end, and its lanes to a city: they part fields. */
  village?: { at: Point; lanes?: string[] };
  river?: { water: string; banks: string[]; spring?: Point; boat?: Point };
  /** At rotation 0, it carries a road from west to east. */
  bridge?: { at: Point; rotation: number };
  monastery?: Enclosure;
  garden?: Enclosure;
  /** Its path leads to its own road. */
  inn?: { at: Point; road: Point };
  mark?: { name: Mark; at: Point };
}

const NW: Point = [0, 0];
const NE: Point = [100, 0];
const SE: Point = [100, 100];
const SW: Point = [0, 100];
const N: Point = [50, 0];
const E: Point = [100, 50];
const S: Point = [50, 100];
const W: Point = [0, 50];
const MIDDLE: Point = [50, 50];

// Walls across the north side, from west to east, by their depth.
const THIN = "M0 0C16 9 28 20 50 20 72 20 84 9 100 0";
const SHALLOW = "M0 0C18 9 26 25 50 25 74 25 82 9 100 0";
const CAP = "M0 0C14 14 22 33 50 33 78 33 86 14 100 0";
const DEEP = "M0 0C10 20 22 46 50 46 78 46 90 20 100 0";
const NORTH = SHALLOW;
const EAST = turn(SHALLOW, 90);
const SOUTH = turn(SHALLOW, 180);
const WEST = turn(SHALLOW, 270);
const SOUTH_CAP = turn(CAP, 180);

// Walls from the north-east corner to the south-west one.
const ROUND = "M100 0C84 16 76 36 56 56 36 76 16 84 0 100";
const SLIM = "M100 0C82 18 66 32 49 49 32 66 18 82 0 100";
const HOLLOW = "M100 0C78 12 55 25 40 40 25 55 12 78 0 100";
const TWO_GATES = "M100 0C86 10 72 20 58 32 49 40 40 49 32 58 20 72 10 86 0 100";

const WAVING = "M0 50C14 50 20 45 34 46 50 47 54 55 68 54 80 53 88 50 100 50";
const BEND_SE = "M100 50C70 50 50 70 50 100";
const BEND_SW = turn(BEND_SE, 90);
const BEND_NW = turn(BEND_SE, 180);
const BEND_NE = turn(BEND_SE, 270);
const WIDE_BEND = "M0 50C16 50 28 47 40 56 53 66 50 84 50 100";

const spoke = (side: Point) => straight(side, MIDDLE);
const quarter = (rotation: number) =>
  outline(...[NW, N, MIDDLE, W].map((corner) => turned(corner, rotation)));

/** Separate cities in one field. */
function walled(walls: string[], cities = walls.map((wall) => outline(wall))): Plan {
  return { cities, walls, fields: [without(SQUARE, ...cities)] };
}

/** A city on the north and west sides, and others on a side each. */
function corner(wall: string, ...others: string[]): Plan {
  return walled([wall, ...others], [outline(wall, NW), ...others.map((other) => outline(other))]);
}

/** A road from the middle of a side to the gate in its wall, and the two fields, clockwise. */
function gated(wall: string, rotation: number) {
  const side = turned(N, rotation);
  const fields = [0, 1].map((half) => outline(leg(turn(wall, rotation), half), side));
  return { road: straight(side, turned([50, depthOf(wall)], rotation)), fields };
}

const depthOf = (wall: string) => jointsOf(wall)[1]?.[1] ?? 0;

/** One city fills the tile but for a bay of grass on some sides, with or without a road. */
function bays(sides: [rotation: number, road?: "road"][], wall = SHALLOW): Plan {
  const walls = sides.map(([rotation]) => turn(wall, rotation));
  const ways = sides.map(([rotation, road]) => road && gated(wall, rotation));
  return {
    cities: [without(SQUARE, ...walls.map((each) => outline(each)))],
    walls,
    roads: ways.flatMap((way) => way?.road ?? []),
    fields: walls.flatMap((each, index) => ways[index]?.fields ?? outline(each)),
  };
}

/** A road that cuts a corner off the first field. */
function bend(road: string, inside: Point, plan: Plan = { fields: [SQUARE] }): Plan {
  const [field = SQUARE, ...others] = plan.fields;
  const cut = outline(road, inside);
  return {
    ...plan,
    roads: [...(plan.roads ?? []), road],
    fields: [without(field, cut), cut, ...others],
  };
}

function marked(plan: Plan, name: Mark, at: Point = [20, 20]): Plan {
  return { ...plan, mark: { name, at } };
}

function gardened(plan: Plan, at: Point, field = 0, radius = 16): Plan {
  const fields = plan.fields.map((area, index) =>
    index === field ? without(area, disc(at, radius)) : area,
  );
  return { ...plan, fields, garden: { at, radius } };
}

function cornerWithRoadEast(wall: string, road: string, ...others: string[]): Plan {
  const south = without(outline(road, leg(wall, 1), SE), ...others.map((other) => outline(other)));
  const fields = [outline(leg(wall, 0), back(road)), south];
  return { ...corner(wall, ...others), roads: [road], fields };
}

const EAST_GATE = cornerWithRoadEast(SLIM, "M100 50C80 50 66 62 49 49");
const EAST_GATE_AND_CAP = cornerWithRoadEast(HOLLOW, "M100 50C78 50 60 56 40 40", SOUTH);

const TO_SOUTH_GATE = "M50 100C50 80 62 66 49 49";
const SOUTH_GATE: Plan = {
  ...corner(SLIM),
  roads: [TO_SOUTH_GATE],
  fields: [outline(leg(SLIM, 0), back(TO_SOUTH_GATE), SE), outline(TO_SOUTH_GATE, leg(SLIM, 1))],
};

const FROM_EAST = "M100 50C82 50 70 46 58 32";
const FROM_SOUTH = "M50 100C50 82 46 70 32 58";
const BOTH_GATES: Plan = {
  ...corner(TWO_GATES),
  roads: [FROM_EAST, FROM_SOUTH],
  fields: [
    outline(leg(TWO_GATES, 0), back(FROM_EAST)),
    outline(FROM_EAST, leg(TWO_GATES, 1), back(FROM_SOUTH), SE),
    outline(FROM_SOUTH, leg(TWO_GATES, 2)),
  ],
};

const CORRIDOR_AND_CAP: Plan = {
  cities: [outline(THIN, turn(DEEP, 180)), outline(turn(THIN, 180))],
  walls: [THIN, turn(DEEP, 180), turn(THIN, 180)],
  fields: [outline(THIN), outline(turn(DEEP, 180), back(turn(THIN, 180)))],
};

const SPUR_WEST = "M0 0C12 14 26 34 42 52 58 70 84 88 100 100";
const SPUR_EAST = "M100 0C88 14 76 28 76 48 76 68 90 86 100 100";
const CURL_TO_CAP = "M100 50C76 50 52 60 50 33";
const LANE_NORTH = straight(MIDDLE, [50, 33]);

const CLOISTER: Enclosure = { at: MIDDLE, radius: 30 };
const NORTH_OF_CLOISTER = "M0 0H100V50H80A30 30 0 0 0 20 50H0z";

const CROSSING: Plan = {
  roads: [WAVING],
  fields: [outline(WAVING, NE, NW), outline(WAVING, SE, SW)],
};
const FOUR_CAPS = walled([NORTH, EAST, SOUTH, WEST]);
const ROADSIDE_INN: Plan = { ...CROSSING, inn: { at: [68, 30], road: [68, 54] } };
const TWO_GATES_WINE = marked(BOTH_GATES, "wine");
const EAST_GATE_CLOTH = marked(EAST_GATE, "cloth");

/** Both banks run the same way. The river is 18 wide where it leaves a tile. */
function river(left: string, right: string) {
  return { water: outline(left, back(right)), banks: [left, right] };
}

const NORTH_BANK = "M0 41C18 41 30 34 50 41 70 48 82 41 100 41";
const SOUTH_BANK = "M0 59C18 59 30 52 50 59 70 66 82 59 100 59";
const EAST_BANK = turn(NORTH_BANK, 90);
const WEST_BANK = turn(SOUTH_BANK, 90);
const DIP_NORTH_BANK = "M0 41C22 41 22 62 50 62 78 62 78 41 100 41";
const DIP_SOUTH_BANK = "M0 59C16 59 20 79 50 79 80 79 84 59 100 59";
const OUTER_BANK = "M100 41C66 41 41 66 41 100";
const INNER_BANK = "M100 59C76 59 59 76 59 100";
const SPRING_BANK =
  "M100 41C82 41 74 35 60 40 52 43 46 40 38 42 26 45 28 60 40 59 50 58 54 53 64 55 76 58 84 59 100 59";
const LAKE_BANK =
  "M0 41C14 41 22 42 28 34 36 22 56 17 70 25 86 34 88 56 76 68 64 80 40 80 30 68 24 60 14 59 0 59";

const STRAIGHT_RIVER = river(NORTH_BANK, SOUTH_BANK);
const RIVERSIDE_CLOISTER: Enclosure = { at: [50, 31], radius: 23 };

/** The fields on either hand of a road that comes from the south to a bank. */
const southOf = (bank: string) => [outline(leg(bank, 1), SE, S), outline(leg(bank, 0), S, SW)];

/** At rotation 0, between the east and south sides. */
function riverBend(rotation: number, plan: Plan = { fields: [SQUARE] }): Plan {
  const [outer, inner] = [turn(OUTER_BANK, rotation), turn(INNER_BANK, rotation)];
  const inside = turned(SE, rotation);
  const [field = SQUARE] = plan.fields;
  const fields = [without(field, outline(outer, inside)), outline(inner, inside)];
  return { ...plan, river: river(outer, inner), fields };
}

function riverEnd(bank: string, landmark: { spring: Point } | { boat: Point }): Plan {
  const water = outline(bank);
  return { river: { water, banks: [bank], ...landmark }, fields: [without(SQUARE, water)] };
}

export const PLANS: Record<string, Plan> = {
  IC1: marked({ cities: [SQUARE], fields: [] }, "cathedral", MIDDLE),
  IC2: {
    monastery: CLOISTER,
    roads: [straight(E, [76, 50]), straight(W, [24, 50])],
    fields: [NORTH_OF_CLOISTER, "M0 100H100V50H80A30 30 0 0 1 20 50H0z"],
  },
  IC3: FOUR_CAPS,
  IC4: walled([NORTH, EAST, WEST]),
  IC5: {
    ...walled([CAP, SOUTH_CAP]),
    roads: [spoke(E), spoke(W)],
    village: { at: MIDDLE, lanes: [LANE_NORTH, turn(LANE_NORTH, 180)] },
    fields: [
      outline(leg(CAP, 1), E, MIDDLE),
      outline(leg(SOUTH_CAP, 0), MIDDLE, E),
      outline(leg(SOUTH_CAP, 1), W, MIDDLE),
      outline(leg(CAP, 0), MIDDLE, W),
    ],
  },
  IC6: marked(corner(HOLLOW, SOUTH), "pennant", [18, 19]),
  IC7: {
    cities: [outline(SPUR_WEST, back(SPUR_EAST))],
    walls: [SPUR_WEST, SPUR_EAST],
    fields: [outline(SPUR_EAST), outline(SPUR_WEST, SW)],
  },
  IC8: {
    ...walled([CAP]),
    roads: [straight(S, [50, 33])],
    fields: [outline(leg(CAP, 1), SE, S), outline(leg(CAP, 0), S, SW)],
  },
  IC9: EAST_GATE,
  IC10: marked(
    bays([
      [0, "road"],
      [180, "road"],
    ]),
    "pennant",
    [20, 50],
  ),
  IC11: { ...SOUTH_GATE, inn: { at: [79, 72], road: [55, 72] } },
  IC12: { ...bend(BEND_SW, SW, walled([CAP])), inn: { at: [67, 66], road: [45, 77] } },
  IC13: {
    ...marked(bend(BEND_SE, SE, corner(HOLLOW)), "pennant", [18, 19]),
    inn: { at: [81, 78], road: [76, 54] },
  },
  IC14: {
    roads: [spoke(E), spoke(S), spoke(W)],
    village: { at: MIDDLE },
    inn: { at: [80, 26], road: [80, 50] },
    fields: [outline(NW, NE, E, W), quarter(180), quarter(270)],
  },
  IC15: ROADSIDE_INN,
  IC16: { ...bend(WIDE_BEND, SW), inn: { at: [58, 38], road: [40, 56] } },
  IC17: {
    roads: [BEND_NW, BEND_SE],
    fields: [outline(BEND_NW, NW), outline(BEND_NW, NE, BEND_SE, SW), outline(BEND_SE, SE)],
  },

  TB1: marked(corner(ROUND), "grain"),
  TB2: marked(corner(ROUND), "wine"),
  TB3: marked(CORRIDOR_AND_CAP, "cloth", [19, 42]),
  TB4: marked(CORRIDOR_AND_CAP, "wine", [19, 42]),
  TB5: marked(bays([[180]], CAP), "grain", [25, 27]),
  TB6: marked(corner(HOLLOW, EAST, SOUTH), "cloth", [18, 18]),
  TB7: marked(
    bays([
      [90, "road"],
      [180, "road"],
    ]),
    "cloth",
  ),
  TB8: TWO_GATES_WINE,
  TB9: marked(EAST_GATE_AND_CAP, "cloth", [18, 18]),
  TB10: marked(EAST_GATE_AND_CAP, "grain", [18, 18]),
  TB11: EAST_GATE_CLOTH,
  TB12: marked(bays([[90, "road"], [180]]), "wine"),
  TB13: marked(bays([[180, "road"]], CAP), "wine", [25, 27]),
  TB14: marked(
    walled([HOLLOW, turn(HOLLOW, 180)], [outline(HOLLOW, NW), outline(turn(HOLLOW, 180), SE)]),
    "wine",
    [18, 18],
  ),
  TB15: marked(bays([[0], [180]]), "wine", [22, 50]),
  TB16: {
    ...walled([CAP]),
    roads: [CURL_TO_CAP],
    fields: [outline(CURL_TO_CAP, leg(CAP, 1)), outline(leg(CAP, 0), back(CURL_TO_CAP), SE, SW)],
  },
  TB17: marked(bays([[0], [180, "road"]]), "grain", [22, 50]),
  TB18: marked(bays([[0], [180, "road"]]), "wine", [22, 50]),
  TB19: marked(
    bays([
      [0, "road"],
      [180, "road"],
    ]),
    "wine",
    [22, 50],
  ),
  TB20: {
    monastery: CLOISTER,
    roads: [straight(E, [76, 50]), straight(S, [50, 76]), straight(W, [24, 50])],
    fields: [
      NORTH_OF_CLOISTER,
      "M100 50H80A30 30 0 0 1 50 80V100H100z",
      "M0 50H20A30 30 0 0 0 50 80V100H0z",
    ],
  },
  TB21: marked(SOUTH_GATE, "grain"),
  TB22: marked(bays([[90], [180, "road"]]), "grain"),
  TB23: {
    ...walled([CAP]),
    roads: [spoke(S), spoke(W)],
    village: { at: MIDDLE, lanes: [LANE_NORTH] },
    fields: [outline(leg(CAP, 1), SE, S), quarter(270), outline(leg(CAP, 0), MIDDLE, W)],
  },
  TB24: {
    roads: [straight(N, S), straight(E, W)],
    // The first road is on top, as it is for a touch.
    bridge: { at: MIDDLE, rotation: 90 },
    fields: [0, 90, 180, 270].map(quarter),
  },

  RV1: riverEnd(SPRING_BANK, { spring: [36, 50] }),
  RV2: {
    ...walled([NORTH, SOUTH]),
    river: STRAIGHT_RIVER,
    fields: [outline(NORTH, back(NORTH_BANK)), outline(SOUTH, SOUTH_BANK)],
  },
  RV3: {
    ...walled([NORTH]),
    river: STRAIGHT_RIVER,
    roads: [straight(S, [50, 25])],
    bridge: { at: [50, 51], rotation: 90 },
    fields: [
      outline(leg(NORTH, 1), back(leg(NORTH_BANK, 1))),
      ...southOf(SOUTH_BANK),
      outline(leg(NORTH, 0), back(leg(NORTH_BANK, 0))),
    ],
  },
  RV4: {
    monastery: RIVERSIDE_CLOISTER,
    river: river(DIP_NORTH_BANK, DIP_SOUTH_BANK),
    roads: [straight(S, MIDDLE)],
    bridge: { at: [50, 71], rotation: 90 },
    fields: [
      without(
        outline(DIP_NORTH_BANK, NE, NW),
        disc(RIVERSIDE_CLOISTER.at, RIVERSIDE_CLOISTER.radius),
      ),
      ...southOf(DIP_SOUTH_BANK),
    ],
  },
  RV5: {
    river: river(EAST_BANK, WEST_BANK),
    roads: [straight(E, W)],
    bridge: { at: MIDDLE, rotation: 0 },
    fields: [
      outline(leg(WEST_BANK, 0), W, NW),
      outline(leg(EAST_BANK, 0), E, NE),
      outline(leg(EAST_BANK, 1), SE, E),
      outline(leg(WEST_BANK, 1), SW, W),
    ],
  },
  RV6: {
    river: STRAIGHT_RIVER,
    fields: [outline(NORTH_BANK, NE, NW), outline(SOUTH_BANK, SE, SW)],
  },
  RV7: riverBend(0, corner(HOLLOW)),
  RV8: bend(BEND_NE, NE, riverBend(90)),
  RV9: riverBend(90),
  RV10: riverEnd(LAKE_BANK, { boat: [56, 50] }),

  EG: gardened(walled([CAP]), [66, 70]),
  HG: gardened(walled([NORTH, SOUTH]), [74, 50]),
  IG: gardened(walled([NORTH, WEST]), [70, 70]),
  MG: gardened(marked(corner(SLIM), "pennant"), [74, 74]),
  NG: gardened(corner(SLIM), [74, 74]),
  RG: gardened(bays([[180]], DEEP), [54, 79]),
  UG: gardened(CROSSING, [70, 26]),
  VG: gardened(bend(WIDE_BEND, SW), [72, 30]),
  IC3G: gardened(FOUR_CAPS, [44, 44], 0, 15),
  IC15G: gardened(ROADSIDE_INN, [70, 79], 1),
  TB8G: gardened(TWO_GATES_WINE, [67, 67], 1, 15),
  TB11G: gardened(EAST_GATE_CLOTH, [76, 79], 1),
  RV9G: gardened(riverBend(90), [72, 30]),
};
