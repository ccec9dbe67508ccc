/** The building window: cubes go from the store to the craftsmen, and one button builds it all. */

import { createPortal } from "preact";
import { ActionBar, Button, classes, GameIcon, showTip } from "../../../ui";
import { ICONS } from "../art/icons";
import { Cube, cubesInWords } from "../art/Pieces";
import { px } from "../board/layout";
import { type DecisionProps, Window } from "../decisions/parts";
import { entry, RESOURCES, type Resource } from "../view";
import { rich, t } from "../words";
import { Bench, Hammer } from "./Bench";
import { type Edit, EMPTY_PLAN, isBlank, planOf, sameWork } from "./plan";
import { Store } from "./Store";
import { Summary } from "./Summary";
import { type Thing, useHand } from "./useHand";
import { usePlan } from "./usePlan";

export function Workshop(props: DecisionProps) {
  const { table, picker } = props;
  const { view, suggestion } = table;
  const planner = usePlan(table);
  const { plan, suggested, after, drops, excess, kept, edit } = planner;
  const pending = table.pending || planner.checking;
  const hinted = planOf(suggestion?.moves ?? []);
  const hand = useHand(put);
  const [now, then] = [entry(view.seats, view.seat ?? 0), entry(after.seats, view.seat ?? 0)];
  const [before, later] = [view.workshop, after.workshop];
  if (!before || !later) return null;

  const hammered = then.craftsmen.find((id) => later.benches[id]?.hammered);
  const points = then.points - now.points;
  const unbuilt = Math.max(before.plan_points - points, later.plan_points);
  const lost = later.gold_lost - before.gold_lost;
  const untouched = isBlank(plan);
  const followed = sameWork(plan, suggested) && drops.join() === suggested.drops.join();

  function put(thing: Thing, target: HTMLElement) {
    const id = target.dataset.target ?? "";
    if (thing === "hammer") hand.release();
    if (id === "waste") {
      if (thing !== "hammer") giveUp(thing, target);
      return;
    }
    const craftsman = entry(view.figures.craftsmen, id);
    if (thing === "hammer") {
      if (craftsman.takes_hammer) edit(hammerOn(id), target);
      else showTip(target, t("refusal-hammer_not_allowed", craftsman));
    } else if (craftsman.takes.includes(thing)) {
      edit({ add: { [id]: 1 } }, target);
    } else if (craftsman.shows === thing) {
      showTip(target, t(`trade-${craftsman.trade}.text`));
    } else {
      showTip(target, t("refusal-wrong_material", { ...craftsman, resource: thing }));
    }
  }

  /** The hammer's use leaves whoever has it, and this craftsman works as often as he then may. */
  function hammerOn(id: string): Edit {
    const { most, uses } = entry(before?.benches ?? {}, id);
    return { add: hammered ? { [hammered]: -1 } : {}, set: { [id]: most - uses } };
  }

  function giveUp(resource: Resource | undefined, anchor: HTMLElement) {
    if (excess === 0 || !resource) return showTip(anchor, t("waste-needless"));
    edit({ drops: [...drops, resource] });
  }

  function takeBack(resource: Resource) {
    edit({ drops: drops.toSpliced(drops.indexOf(resource), 1) });
  }

  const suggest = () => edit({ from: suggested });
  const tools = (
    <>
      {before.hammer && !hammered && <Hammer hand={hand} />}
      <Button
        class="pil-suggest"
        icon="hint"
        label={t("suggested-plan")}
        pressed={followed}
        onClick={suggest}
      >
        <span class="pil-see">{t("suggested-plan")}</span>
      </Button>
      <Button
        icon="undo"
        label={t("clear-plan")}
        disabled={untouched}
        onClick={() => edit({ from: EMPTY_PLAN })}
      >
        <span class="pil-see">{t("clear-plan")}</span>
      </Button>
    </>
  );
  const most = view.figures.most_stored;
  const tooFull = excess > 0 && t("refusal-storage_over_limit", { held: most + excess, most });
  const starting = untouched && (unbuilt > 0 || excess > 0);
  const held = hand.held !== "hammer" && hand.held;

  return (
    <>
      <Window {...props} class="pil-workshop" title={t("workshop")} tools={table.prompt && tools}>
        <ul class="pil-benches" data-repeats>
          {Object.entries(later.benches).map(([id, work]) => (
            <Bench
              key={id}
              id={id}
              craftsman={entry(view.figures.craftsmen, id)}
              work={work}
              planned={plan.uses[id] ?? 0}
              canWork={planner.moves.includes(`use ${id} 1`)}
              hinted={hinted.uses[id] ?? 0}
              hand={hand}
              onMore={(anchor) => edit({ add: { [id]: 1 } }, anchor)}
              onLess={(anchor) => edit({ add: { [id]: -1 } }, anchor)}
              onGiven={(target) => hand.held && put(hand.held, target)}
            />
          ))}
        </ul>
        <Store
          planner={planner}
          pressing={!(untouched && unbuilt > 0)}
          hinted={hinted.drops}
          hand={hand}
          onGiveUp={(target) =>
            giveUp(held && kept[held] > 0 ? held : RESOURCES.find((one) => kept[one] > 0), target)
          }
          onTakeBack={takeBack}
        />
        <Summary
          after={after}
          untouched={untouched}
          unbuilt={unbuilt}
          lost={lost}
          forGold={before.most_points - points}
        />
      </Window>
      {hand.at &&
        createPortal(
          <span class="pil-dragged" style={{ left: px(hand.at.x), top: px(hand.at.y) }}>
            {held ? <Cube resource={held} /> : <GameIcon path={ICONS.hammer} outline={30} />}
          </span>,
          document.body,
        )}
      {starting ? (
        <ActionBar compact say={rich(unbuilt > 0 ? "say-build" : "say-store", { most })}>
          {excess === 0 && (
            <Button
              class={classes(picker.hints("done") && "suggested")}
              disabled={pending}
              onClick={planner.build}
            >
              {t("build-nothing")}
            </Button>
          )}
          <Button key="main" look="gold" onClick={suggest}>
            {t("suggest")}
          </Button>
        </ActionBar>
      ) : (
        <ActionBar
          compact
          say={rich("say-plan", {
            points,
            gold: then.gold,
            present: now.gold,
            cubes: cubesInWords(kept) || null,
            changes: then.gold !== now.gold,
          })}
        >
          <Button
            key="main"
            look={planner.cautioned ? "plain" : "gold"}
            pending={pending}
            whyNot={tooFull}
            onClick={planner.build}
          >
            {t("build")}
          </Button>
        </ActionBar>
      )}
    </>
  );
}
