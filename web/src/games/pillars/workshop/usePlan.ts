import { useEffect, useRef } from "preact/hooks";
import { showTip, useChoice } from "../../../ui";
import { type Cubes, entry, type Resource, type Table, type View } from "../view";
import { EMPTY_PLAN, neededDrops, type Plan, planOf, workMoves } from "./plan";

export interface Planner {
  plan: Plan;
  suggested: Plan;
  /** The view once the plan's craftsmen have worked. */
  after: View;
  /** The moves that would then be legal. */
  moves: string[];
  /** The cubes that the plan really gives up, and how many more must go. */
  drops: Resource[];
  excess: number;
  kept: Cubes;
  /** Changes the plan if the engine allows it, and else says why not beside `anchor`. */
  edit(change: (plan: Plan) => Plan, anchor?: EventTarget | null): void;
  build(): void;
}

export function usePlan(table: Table): Planner {
  const { view, prompt } = table;
  const seat = view.seat ?? 0;
  const [draft, setDraft] = useChoice<Pick<Planner, "plan" | "after" | "moves"> | null>(
    prompt,
    null,
  );
  // Quick taps wait their turn, so that each builds on the one before.
  const edits = useRef({ prompt: prompt?.id, plan: EMPTY_PLAN, queue: Promise.resolve() });
  if (edits.current.prompt !== prompt?.id) {
    edits.current = { prompt: prompt?.id, plan: EMPTY_PLAN, queue: Promise.resolve() };
  }

  const blank = { view, moves: prompt?.moves ?? [] };
  const { plan, after, moves } = draft ?? { plan: EMPTY_PLAN, after: view, moves: blank.moves };
  const left = entry(after.seats, seat).cubes;
  const surplus = after.workshop?.surplus ?? 0;
  const drops = neededDrops(plan.drops, left, surplus);
  const kept = { ...left };
  for (const resource of drops) kept[resource] -= 1;

  /** Nobody would leave idle a craftsman who costs nothing, and his gold may serve the others. */
  function movesOf(wanted: Plan): string[] {
    const free = entry(view.seats, seat).craftsmen.filter(
      (id) => entry(view.figures.craftsmen, id).automatic && prompt?.moves.includes(`use ${id} 1`),
    );
    const uses = { ...Object.fromEntries(free.map((id) => [id, 1])), ...wanted.uses };
    return workMoves({ ...wanted, uses }, view.workshop?.shifts ?? []);
  }

  function edit(change: (plan: Plan) => Plan, anchor: EventTarget | null = null) {
    const session = edits.current;
    session.queue = session.queue.then(async () => {
      if (edits.current !== session) return;
      const wanted = change(session.plan);
      if (Object.values(wanted.uses).some((count) => count < 0)) return;
      const steps = movesOf(wanted);
      const result = steps.length > 0 ? await table.preview(steps) : blank;
      if (!result) return showTip(anchor, await table.whyNot(steps));
      session.plan = wanted;
      setDraft({ plan: wanted, after: result.view, moves: result.moves });
    });
  }

  // The free craftsmen's pay shows from the start.
  useEffect(() => edit((first) => first), [prompt?.id]);

  function build() {
    const storing = entry(view.seats, seat).building === "storing";
    const work = storing ? [] : [...movesOf(plan), "done"];
    table.play([...work, ...drops.map((resource) => `drop ${resource}`)]);
  }

  const suggested = planOf(view.workshop?.plan ?? []);
  return {
    plan,
    suggested,
    after,
    moves,
    drops,
    excess: surplus - drops.length,
    kept,
    edit,
    build,
  };
}
