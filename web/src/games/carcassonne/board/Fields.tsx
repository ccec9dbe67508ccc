/** The field overlay: each field's extent, who leads in it, and what it is worth. */

import { useId } from "preact/hooks";
import { Emblem, listOf, useScene } from "../../../ui";
import { FeatureIcon } from "../art/FeatureIcon";
import type { Point } from "../art/shapes";
import { highlight } from "../highlight";
import { pathOver, sameSquare } from "../squares";
import type { HeldRegion, View } from "../view";
import { t } from "../words";
import { pointOf } from "./Landscape";
import { RegionShape } from "./Regions";

const STRIPE = 14;
/** Pale enough not to be taken for a seat's colour, and different enough to tell fields apart. */
const FREE_TINTS = ["#fff6d8", "#bfe6d4", "#e2eb9a", "#d9d2ee", "#f3d2b4"];

export function FieldTints({ view }: { view: View }) {
  return (
    <g class="cc-fields">
      <path d={pathOver(view.tiles)} class="cc-fields-shade" />
      {view.aids?.fields.map((field, number) => (
        <FieldTint key={String(field.segments[0])} field={field} number={number} view={view} />
      ))}
    </g>
  );
}

function FieldTint({ field, number, view }: { field: HeldRegion; number: number; view: View }) {
  const { players } = useScene();
  const stripes = useId();
  const { leaders } = field;
  const paint = leaders.length ? `url(#${stripes})` : FREE_TINTS[number % FREE_TINTS.length];
  return (
    <g opacity={leaders.length ? 0.8 : 0.42}>
      <pattern
        id={stripes}
        width={STRIPE * leaders.length}
        height={STRIPE}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        {leaders.map((seat, place) => (
          <rect
            key={seat}
            data-colour={players[seat]?.colour}
            x={STRIPE * place}
            width={STRIPE}
            height={STRIPE}
            fill="var(--seat)"
          />
        ))}
      </pattern>
      <RegionShape
        feature="field"
        segments={field.segments}
        tiles={view.tiles}
        paint={paint ?? ""}
      />
    </g>
  );
}

/** A button on each field that has a farmer or a completed city. */
export function FieldBadges({ view }: { view: View }) {
  const { players } = useScene();
  const fields = view.aids?.fields.filter(({ leaders, points }) => leaders.length || points) ?? [];
  return (
    <>
      {fields.map((field) => {
        const [left, top] = badgePoint(field, view);
        const leaders = players.filter(({ seat }) => field.leaders.includes(seat));
        const names = listOf(leaders.map(({ name }) => name));
        return (
          <button
            key={String(field.segments[0])}
            type="button"
            class="cc-badge parchment"
            style={{ left: `${left}px`, top: `${top}px` }}
            aria-label={t("field-badge", { ...field, names, held: leaders.length })}
            onClick={() => {
              highlight.value = field;
            }}
          >
            {leaders.map(({ seat, colour }) => (
              <Emblem key={seat} colour={colour} size={16} />
            ))}
            <FeatureIcon feature="city" size={14} />
            {field.count}
          </button>
        );
      })}
    </>
  );
}

/** The point nearest the field's middle, on a tile without a follower if there is one. */
function badgePoint({ segments }: HeldRegion, { tiles, followers }: View): Point {
  const all = segments.map(([x, y, index]) => ({ x, y, index, feature: "field" as const }));
  const clear = all.filter((segment) => !followers.some((each) => sameSquare(each, segment)));
  const spread = (one: { x: number; y: number }) =>
    all.reduce((sum, { x, y }) => sum + Math.hypot(x - one.x, y - one.y), 0);
  const [middle] = (clear.length ? clear : all).toSorted((a, b) => spread(a) - spread(b));
  if (!middle) return [0, 0];
  const [across, down] = pointOf(middle, tiles);
  return [across, clear.length ? down : down + 26];
}
