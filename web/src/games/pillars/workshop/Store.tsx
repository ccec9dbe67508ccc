/** The cubes that a plan leaves in the store, and those that it gives up. */

import { classes, GameIcon } from "../../../ui";
import { ICONS } from "../art/icons";
import { Cube } from "../art/Pieces";
import { entry, RESOURCES, type Resource, times, useTable } from "../view";
import { t } from "../words";
import type { Hand } from "./useHand";
import type { Planner } from "./usePlan";

interface Props {
  planner: Planner;
  /** False before any work is planned, when a full store is no worry yet. */
  pressing: boolean;
  hand: Hand;
  /** The cubes that a hint gives up. */
  hinted: Resource[];
  onGiveUp(target: HTMLElement): void;
  onTakeBack(resource: Resource): void;
}

export function Store({ planner, pressing, hand, hinted, onGiveUp, onTakeBack }: Props) {
  const { view } = useTable();
  const { kept, drops } = planner;
  const excess = pressing ? planner.excess : 0;
  const { cubes } = entry(view.seats, view.seat ?? 0);
  const count = RESOURCES.reduce((sum, resource) => sum + kept[resource], 0);
  const last = view.round === view.figures.rounds;
  return (
    <div class="pil-stores" data-repeats>
      <div class="pil-store pil-tray">
        <h3>{t("store")}</h3>
        <small class={classes(excess > 0 && "loss")}>
          {t(last ? "store-last" : "store-room", { count, most: view.figures.most_stored })}
        </small>
        {RESOURCES.map((resource) => (
          <button
            key={resource}
            type="button"
            class={classes(
              "pil-pile",
              kept[resource] > 0 && "pil-open",
              hinted.includes(resource) && "suggested",
            )}
            data-pile={resource}
            disabled={kept[resource] === 0 && hand.held !== resource}
            {...hand.source(resource)}
          >
            <span class="pil-pile-cubes pil-centre">
              {times(Math.max(1, cubes[resource]), (index) => (
                <Cube key={index} resource={resource} faint={index >= kept[resource]} />
              ))}
            </span>
            <b>
              <span class="pil-see">{t(`resource-${resource}`)} </span>
              {kept[resource]}
            </b>
          </button>
        ))}
      </div>
      <div class={classes("pil-waste", excess > 0 && "pil-open")}>
        <button
          type="button"
          class="pil-centre"
          data-target="waste"
          onClick={({ currentTarget }) => onGiveUp(currentTarget)}
        >
          <GameIcon path={ICONS.waste} />
          <b>{t("waste", { count: excess })}</b>
        </button>
        {RESOURCES.filter((resource) => drops.includes(resource)).map((resource) => (
          <button
            key={resource}
            type="button"
            class="pil-dropped"
            onClick={() => onTakeBack(resource)}
          >
            <span class="unseen">{t("take-back", { resource })}</span>
            <Cube resource={resource} /> {drops.filter((one) => one === resource).length}
          </button>
        ))}
      </div>
    </div>
  );
}
