/** The field overlay: each field's extent, who leads in it, and what it is worth. */

import { useId } from "preact/hooks";
import { Emblem, listOf, signed, useScene } from "../../../ui";
import { type Point, shapesOf } from "../art/shapes";
import { highlight } from "../highlight";
import { pathOver, sameSquare, squaresOf } from "../squares";
import type { Extent, HeldRegion, Kind, LaidTile, View } from "../view";
import { t } from "../words";
import { pointOf } from "./Landscape";
import { RegionShape, SegmentPaths } from "./Regions";

const STRIPE = 12;
/** Pale enough not to be taken for a seat's colour, and different enough to tell fields apart. */
const FREE_TINTS = ["#fff6d8", "#bfe6e4", "#f2f08a"];

export function FieldTints({ view: { tiles, aids } }: { view: View }) {
  const fields = aids?.fields ?? [];
  const all = (feature: Kind): Extent =>
    tiles.flatMap(({ x, y, tile }) =>
      shapesOf(tile, feature).map((_, index): Extent[number] => [x, y, index]),
    );
  const completed = new Set(fields.flatMap(({ cities }) => cities.flat().map(String)));
  const unfinished = all("city").filter((segment) => !completed.has(String(segment)));
  const roads = <SegmentPaths feature="road" segments={all("road")} tiles={tiles} />;
  return (
    <g class="cc-fields">
      {fields.map((field, number) =>
        field.leaders.length > 0 ? (
          <HeldTint key={number} field={field} tiles={tiles} />
        ) : (
          <g key={number} opacity={0.3}>
            <RegionShape
              {...field}
              tiles={tiles}
              paint={FREE_TINTS[number % FREE_TINTS.length] ?? ""}
            />
          </g>
        ),
      )}
      <RegionShape feature="city" segments={unfinished} tiles={tiles} paint="#140d0866" />
      <g class="cc-fence">{roads}</g>
      <g class="cc-fence cc-fence-top">{roads}</g>
    </g>
  );
}

/** The leader's colour, or stripes of all the leaders' colours. */
function HeldTint({ field, tiles }: { field: HeldRegion; tiles: LaidTile[] }) {
  const { players } = useScene();
  const [stripes, extent] = [useId(), useId()];
  const { leaders } = field;
  return (
    <>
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
      <clipPath id={extent} clip-rule="evenodd">
        <SegmentPaths {...field} tiles={tiles} />
      </clipPath>
      <path
        d={pathOver(squaresOf(field.segments))}
        fill={`url(#${stripes})`}
        fill-opacity={0.66}
        clip-path={`url(#${extent})`}
      />
    </>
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
            class={leaders.length ? "cc-badge parchment" : "cc-badge cc-badge-free"}
            style={{ left: `${left}px`, top: `${top}px` }}
            aria-label={t("field-badge", { ...field, names, held: leaders.length })}
            onClick={() => {
              highlight.value = field;
            }}
          >
            {leaders.map(({ seat, colour }) => (
              <Emblem key={seat} colour={colour} size={16} />
            ))}
            {signed(field.points)}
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
