/** A building plan, and its moves. The engine checks it through `preview`. */

import { type Cubes, entry, RESOURCES, type Resource, times, type View } from "../view";

export interface Plan {
  /** How often each craftsman works, by id. */
  uses: Record<string, number>;
  /** The cubes given up for want of room. */
  drops: Resource[];
}

export const EMPTY_PLAN: Plan = { uses: {}, drops: [] };

export function planOf(moves: string[]): Plan {
  const plan: Plan = { uses: {}, drops: [] };
  for (const [verb, name = "", count] of moves.map((move) => move.split(" "))) {
    if (verb === "use") plan.uses[name] = (plan.uses[name] ?? 0) + Number(count);
    if (verb === "drop") plan.drops.push(name as Resource);
  }
  return plan;
}

export function withUses(plan: Plan, id: string, more: number): Plan {
  return { ...plan, uses: { ...plan.uses, [id]: (plan.uses[id] ?? 0) + more } };
}

export function sameWork(one: Plan, other: Plan): boolean {
  const ids = Object.keys({ ...one.uses, ...other.uses });
  return ids.every((id) => (one.uses[id] ?? 0) === (other.uses[id] ?? 0));
}

/** Those who spend gold go first as far as it allows, and again after those who earn it. */
export function workMoves({ uses }: Plan, view: View): string[] {
  const team = Object.entries(uses).map(([id, left]) => ({
    ...entry(view.figures.craftsmen, id),
    id,
    left,
  }));
  const moves: string[] = [];
  function work(craftsman: (typeof team)[number], count: number) {
    if (count > 0) moves.push(`use ${craftsman.id} ${count}`);
    craftsman.left -= count;
  }

  let { gold } = entry(view.seats, view.seat ?? 0);
  for (const spender of team.filter(({ spends }) => spends > 0)) {
    const count = Math.min(spender.left, Math.floor(gold / spender.spends));
    gold -= count * spender.spends;
    work(spender, count);
  }
  for (const earner of team.filter((craftsman) => craftsman.gold > 0)) work(earner, earner.left);
  for (const craftsman of team) work(craftsman, craftsman.left);
  return moves;
}

/** Those of the wanted drops that are still there to give, and still needed. */
export function neededDrops(wanted: Resource[], left: Cubes, surplus: number): Resource[] {
  const drops = RESOURCES.flatMap((resource) => {
    const count = wanted.filter((one) => one === resource).length;
    return times(Math.min(count, left[resource]), () => resource);
  });
  return drops.slice(0, surplus);
}
