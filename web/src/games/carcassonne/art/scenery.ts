/** Scatters houses, trees and crops over a plan, clear of all that matters to the rules. */

import { along, distance, jointsOf, type Point, TILE } from "./curves";
import type { Plan } from "./plans";

/** One of the drawings' shared parts, and the room that it takes. */
export interface Prop {
  part: string;
  at: Point;
  radius: number;
}

export interface Scenery {
  /** Light and shade on the grass. */
  patches: Prop[];
  crops: Prop[];
  /** What has a height, and so hides what lies behind it. */
  standing: Prop[];
  pebbles: Point[];
}

type Room = Omit<Prop, "part">;
type Ground = (point: Point) => boolean;

const MARK_ROOM = { pennant: 10, cathedral: 29, wine: 14, grain: 14, cloth: 15 };
const HALLS = ["b0", "b1", "b2"];
const HOUSES = ["h0", "h1", "h2", "h3", "h4", "h5"];
const COTTAGES = ["s0", "s1", "s2"];
const TREES = ["a0", "a0", "a1", "a1", "a1", "a2"];
const TUFTS = ["u", "u", "u", "u", "v", "w"];

/** The same numbers for the same tile, so that every player sees one picture. */
function randomFor(tile: string): () => number {
  let state = [...tile].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 7);
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function within(areas: string[]): Ground {
  const canvas = document.createElement("canvas").getContext("2d");
  const paths = areas.map((area) => new Path2D(area));
  return (point) => paths.some((path) => canvas?.isPointInPath(path, ...point, "evenodd"));
}

const isClear = (at: Point, radius: number, taken: Room[]) =>
  taken.every((other) => distance(at, other.at) >= radius + other.radius);

function gatesAndTowers({ walls = [], roads = [], village }: Plan): Prop[] {
  const ends = [...roads, ...(village?.lanes ?? [])].flatMap(jointsOf);
  const built = walls
    .flatMap(jointsOf)
    .filter((joint) => ends.some((end) => distance(joint, end) === 0))
    .map((at) => ({ part: "g", at, radius: 9 }));
  for (const at of walls.flatMap((wall) => along(wall, 1))) {
    if (isClear(at, 21, built)) built.push({ part: "t", at, radius: 4 });
  }
  return built;
}

const lining = (curves: string[] | undefined, radius: number): Room[] =>
  (curves ?? []).flatMap((curve) => along(curve, 16)).map((at) => ({ at, radius }));

function roomTaken(plan: Plan): Room[] {
  const { walls, roads, village, river, bridge, monastery, garden, inn, mark } = plan;
  return [
    ...lining(walls, 1.5),
    ...lining(roads, 5.5),
    ...lining(river?.banks, 2),
    village && { at: village.at, radius: 12 },
    bridge && { at: bridge.at, radius: 19 },
    river?.spring && { at: river.spring, radius: 22 },
    river?.boat && { at: river.boat, radius: 10 },
    inn && { at: inn.at, radius: 19 },
    mark && { at: mark.at, radius: MARK_ROOM[mark.name] },
    monastery,
    garden && { at: garden.at, radius: garden.radius + 2 },
  ].filter((room) => room !== undefined);
}

export function sceneryOf(tile: string, plan: Plan): Scenery {
  const random = randomFor(tile);
  const standing = gatesAndTowers(plan);
  const taken = [...standing, ...roomTaken(plan)];
  const anywhere = (): Point => [Math.round(random() * TILE), Math.round(random() * TILE)];
  const near = ([x, y]: Point, reach: number): Point => [
    x + (2 * random() - 1) * reach,
    y + (2 * random() - 1) * reach,
  ];

  function scatter(parts: string[], radius: number, ground: Ground, most: number, pick = anywhere) {
    const props: Prop[] = [];
    for (let tries = Math.min(100 * most, 1500); tries > 0 && props.length < most; tries--) {
      const at = pick();
      const inside = at.every((value) => value > radius && value < TILE - radius);
      if (!inside || !isClear(at, radius, taken) || !ground(at)) continue;
      const prop = { part: parts[Math.floor(random() * parts.length)] ?? "", at, radius };
      props.push(prop);
      taken.push(prop);
    }
    return props;
  }

  const town = within(plan.cities ?? []);
  const grass = within(plan.fields);
  // Trees under the walls would hide a narrow field.
  const walls = lining(plan.walls, 0);
  const clearing = (room: number) => (at: Point) => isClear(at, room, walls) && grass(at);
  if (plan.cities) {
    standing.push(
      ...scatter(HALLS, 10.5, town, 2),
      ...scatter(HOUSES, 6.8, town, 30),
      ...scatter(COTTAGES, 5, town, 30),
      ...scatter(["a1"], 4.2, town, 2),
    );
  }
  // Beside a garden, a plot of crops could be taken for another.
  const crops = scatter(["c0", "c1", "c2"], 14, clearing(19), plan.garden ? 0 : 1);
  for (const tree of scatter(TREES, 4.6, clearing(14), 3)) {
    standing.push(tree, ...scatter(TREES, 4.6, clearing(14), 3, () => near(tree.at, 10)));
  }
  standing.push(...scatter(["o"], 3.5, grass, random() < 0.3 ? 2 : 0));
  standing.push(...scatter(TUFTS, 4, grass, 16));
  if (plan.river) standing.push(...scatter(["ripple"], 3.6, within([plan.river.water]), 9));

  const patches = [..."ldldl"].map((part) => {
    const at = near([50, 50], 30);
    // It fades out before the tile's edge, where the next tile's grass must match.
    return { part, at, radius: Math.min(34, ...at, TILE - at[0], TILE - at[1]) };
  });
  const pebbles = (plan.roads ?? []).flatMap((road) => along(road, 12)).map((at) => near(at, 2.2));
  return { patches, crops, standing, pebbles };
}
