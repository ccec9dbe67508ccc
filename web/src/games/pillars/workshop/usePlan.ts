import { useLayoutEffect, useRef } from "preact/hooks";
import { type Preview, showTip, useChoice } from "../../../ui";
import { type Cubes, entry, type Resource, type Table, type View } from "../view";
import { type Edit, EMPTY_PLAN, edited, neededDrops, type Plan, planOf, workMoves } from "./plan";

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
  /** Whether an edit still awaits the engine, so that `plan` is not yet all that the player means. */
  checking: boolean;
  /** Whether the engine cautions against stopping there. */
  cautioned: boolean;
  /** Changes the plan if the engine allows it, and else says why not beside `anchor`. */
  edit(change: Edit, anchor?: EventTarget | null): void;
  build(): void;
}

/** The plan that the engine has allowed, and the edits that wait their turn. */
interface Draft {
  plan: Plan;
  edits: Edit[];
}

const NO_DRAFT: Draft = { plan: EMPTY_PLAN, edits: [] };

export function usePlan(table: Table): Planner {
  const { view, prompt } = table;
  const seat = view.seat ?? 0;
  const [draft, keep] = useChoice(prompt, NO_DRAFT, "plan");
  const [checked, setChecked] = useChoice<Preview<View> | null>(prompt, null);
  const anchors = useRef(new WeakMap<Edit, EventTarget>());
  // Taps and replies can both come between two renderings.
  const latest = useRef(draft);
  latest.current = draft;

  const blank = { view, moves: prompt?.moves ?? [], cautions: prompt?.cautions ?? {} };
  const { view: after, moves, cautions } = checked ?? blank;
  const plan = checked ? draft.plan : EMPTY_PLAN;
  const left = entry(after.seats, seat).cubes;
  const surplus = after.workshop?.surplus ?? 0;
  const drops = neededDrops(plan.drops, left, surplus);
  const kept = { ...left };
  for (const resource of drops) kept[resource] -= 1;

  /** Nobody would leave idle a craftsman who costs nothing, and his gold may serve the others. */
  function movesOf(wanted: Plan): string[] {
    const free = view.workshop?.unasked ?? [];
    const uses = { ...Object.fromEntries(free.map((id) => [id, 1])), ...wanted.uses };
    return workMoves({ ...wanted, uses }, view.workshop?.shifts ?? []);
  }

  function setDraft(next: Draft) {
    latest.current = next;
    keep(next);
  }

  function edit(change: Edit, anchor: EventTarget | null = null) {
    if (table.pending) return;
    if (anchor) anchors.current.set(change, anchor);
    setDraft({ ...latest.current, edits: [...latest.current.edits, change] });
  }

  // First the plan as it was kept, with the free craftsmen's pay; then each edit in turn.
  const next = checked ? draft.edits[0] : undefined;
  useLayoutEffect(() => {
    if (checked && !next) return undefined;
    let current = true;
    const wanted = edited(draft.plan, next ?? {});
    const steps = movesOf(wanted);
    (async () => {
      const result = steps.length > 0 ? await table.preview(steps) : blank;
      const refusal = !result && next && (await table.whyNot(steps));
      if (!current) return;
      if (refusal && next) showTip(anchors.current.get(next) ?? null, refusal);
      const fallback = next ? draft.plan : EMPTY_PLAN;
      const edits = latest.current.edits.filter((waiting) => waiting !== next);
      setChecked(result ?? checked ?? blank);
      setDraft({ plan: result ? wanted : fallback, edits });
    })();
    return () => {
      current = false;
    };
  }, [prompt?.id, next]);

  const cautioned = "done" in cautions;
  async function build() {
    const storing = entry(view.seats, seat).building === "storing";
    const work = storing ? [] : [...movesOf(plan), "done"];
    const waste = drops.map((resource) => `drop ${resource}`);
    if (!cautioned || waste.length === 0) return table.play([...work, ...waste]);
    // Only a gesture's last step is confirmed. With no choice of cubes, the table drops them itself.
    const choice = Object.values(left).filter(Boolean).length > 1;
    return (await table.play(work)) && choice && table.play(waste);
  }

  return {
    plan,
    suggested: planOf(view.workshop?.plan ?? []),
    after,
    moves,
    drops,
    excess: surplus - drops.length,
    kept,
    checking: !checked || next !== undefined,
    cautioned,
    edit,
    build,
  };
}
