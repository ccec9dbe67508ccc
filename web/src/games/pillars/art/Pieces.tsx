/** The small things on the table: cubes, coins, points, workers, builders and the bag. */

import { Fragment } from "preact";
import { classes, EMBLEM_PATHS, figure, GameIcon, listOf, signed } from "../../../ui";
import { type Change, type Cubes, entry, RESOURCES, type Resource, useTable } from "../view";
import { t } from "../words";
import { ICONS } from "./icons";

export function Cube({ resource, faint }: { resource: Resource; faint?: boolean }) {
  return (
    <svg
      class={classes("pil-cube", faint && "pil-faint")}
      viewBox="-10 -11 20 22"
      aria-hidden="true"
    >
      <use href={`#pil-${resource}`} />
    </svg>
  );
}

/** A cube and its number. */
export function CubeCount({ resource, count }: { resource: Resource; count: number }) {
  return (
    <span class="pil-count" role="img" aria-label={t(`cubes-${resource}`, { count })}>
      <Cube resource={resource} />
      <span class={classes(count === 0 && "pil-none")}>{count}</span>
    </span>
  );
}

export function CubeCounts({ cubes }: { cubes: Cubes }) {
  return (
    <span class="pil-counts">
      {RESOURCES.map((resource) => (
        <CubeCount key={resource} resource={resource} count={cubes[resource]} />
      ))}
    </span>
  );
}

/** "2 sand and 1 metal", or an empty text. */
export function cubesInWords(cubes: Partial<Cubes>): string {
  const held = RESOURCES.filter((resource) => cubes[resource]);
  return listOf(held.map((resource) => t(`cubes-${resource}`, { count: cubes[resource] })));
}

export function Coin({ gold }: { gold: number }) {
  return (
    <span class="pil-coin" role="img" aria-label={t("gold", { gold })}>
      {gold}
    </span>
  );
}

export function Points({ points }: { points: number }) {
  return (
    <span class="pil-shield" role="img" aria-label={t("points", { points })}>
      {figure(points)}
    </span>
  );
}

export function Worker({ faint }: { faint?: boolean }) {
  return (
    <GameIcon
      path={ICONS.worker}
      outline={56}
      class={classes("pil-worker", faint && "pil-faint")}
    />
  );
}

export function Workers({ count }: { count: number }) {
  return (
    <span class="pil-count" role="img" aria-label={t("workers", { count })}>
      <Worker />
      {count}
    </span>
  );
}

export function Pawn({ colour }: { colour: number }) {
  return (
    <svg class="pil-builder" data-colour={colour} viewBox="-17 -31 34 50" aria-hidden="true">
      <use href="#pil-builder" fill="var(--seat)" />
      <path d={EMBLEM_PATHS[colour]} fill="var(--on-seat)" transform="translate(0 4)scale(.62)" />
    </svg>
  );
}

export function Builder({ seat }: { seat: number }) {
  return <Pawn colour={entry(useTable().players, seat).colour} />;
}

export function Bag() {
  return (
    <svg class="pil-bag" viewBox="-33 -37 66 71" aria-hidden="true">
      <use href="#pil-bag" />
    </svg>
  );
}

/** What a seat won and lost: "+2 VP, −3 gold". */
export function Changes({ change }: { change: Change }) {
  const kinds = (["points", "gold", ...RESOURCES] as const).filter((kind) => change[kind]);
  return (
    <span class="pil-changes">
      {kinds.map((kind) => {
        const amount = change[kind] ?? 0;
        return (
          <Fragment key={kind}>
            <b class={amount < 0 ? "loss" : "gain"}>
              {kind === "points" || kind === "gold" ? (
                t(kind, { [kind]: signed(amount) })
              ) : (
                <>
                  {signed(amount)} <Cube resource={kind} />
                  <span class="unseen">{t(`resource-${kind}.bare`)}</span>
                </>
              )}
            </b>{" "}
          </Fragment>
        );
      })}
    </span>
  );
}
