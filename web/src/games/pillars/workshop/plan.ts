/** A building plan, and its moves. The engine checks it through `preview`. */

import { type Cubes, RESOURCES, type Resource, type Shift, times } from "../view";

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

/** A change to a plan, as plain data, so that it outlives a reload while it awaits the engine. */
export interface Edit {
  /** Uses to add, by craftsman, or to take back if negative. */
  add?: Plan["uses"];
  /** Uses to give outright. */
  set?: Plan["uses"];
  drops?: Resource[];
  /** A plan to start afresh from. */
  from?: Plan;
}

export function edited(before: Plan, { from = before, add = {}, set, drops }: Edit): Plan {
  const uses = { ...from.uses };
  for (const [id, more] of Object.entries(add)) uses[id] = Math.max(0, (uses[id] ?? 0) + more);
  return { uses: { ...uses, ...set }, drops: drops ?? from.drops };
}

/** True until the first edit, and again once the plan is cleared. */
export function isBlank({ uses, drops }: Plan): boolean {
  return Object.keys(uses).length === 0 && drops.length === 0;
}

export function sameWork(one: Plan, other: Plan): boolean {
  const ids = Object.keys({ ...one.uses, ...other.uses });
  return ids.every((id) => (one.uses[id] ?? 0) === (other.uses[id] ?? 0));
}

/** The plan's moves, in the order that the engine advises. */
export function workMoves({ uses }: Plan, shifts: Shift[]): string[] {
  const left = { ...uses };
  return shifts.flatMap((shift) => {
    let room = shift.uses ?? Number.POSITIVE_INFINITY;
    return shift.craftsmen.flatMap((id) => {
      const wanted = left[id] ?? 0;
      const count = Math.min(wanted, room);
      left[id] = wanted - count;
      room -= count;
      return count > 0 ? [`use ${id} ${count}`] : [];
    });
  });
}

/** Those of the wanted drops that are still there to give, and still needed. */
export function neededDrops(wanted: Resource[], left: Cubes, surplus: number): Resource[] {
  const drops = RESOURCES.flatMap((resource) => {
    const count = wanted.filter((one) => one === resource).length;
    return times(Math.min(count, left[resource]), () => resource);
  });
  return drops.slice(0, surplus);
}
