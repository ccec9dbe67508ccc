/** The field overlay: each field's extent, and who leads in it. */

import { useId } from "preact/hooks";
import { useScene } from "../../../ui";
import { type HeldRegion, type LaidTile, type Region, regionsIn, type View } from "../view";
import { RegionShape, SegmentPaths } from "./Regions";
import { pathOver, squaresOf } from "./squares";

const STRIPE = 20;
/** The pale part of a stripe, without which a green seat would not show on the grass. */
const GAP = 8;
/** Pale enough not to be taken for a seat's colour, and different enough to tell fields apart. */
const FREE_TINTS = ["var(--cc-cream)", "var(--cc-dew)", "var(--cc-straw)"];

export function FieldTints({ view }: { view: View }) {
  const { tiles, aids } = view;
  const fields = aids?.fields ?? [];
  const all = (wanted: (region: Region) => boolean) =>
    regionsIn(view).flatMap((region) => (wanted(region) ? region.segments : []));
  const unfinished = all(({ feature, complete }) => feature === "city" && !complete);
  const fences = all(({ feature }) => feature === "road");
  const roads = <SegmentPaths feature="road" segments={fences} tiles={tiles} />;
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
      <RegionShape feature="city" segments={unfinished} tiles={tiles} paint="var(--cc-dusk)" />
      <g class="cc-fence">{roads}</g>
      <g class="cc-fence cc-fence-top">{roads}</g>
    </g>
  );
}

/** Stripes of the leaders' colours. */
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
        <rect width={STRIPE * leaders.length} height={STRIPE} fill="var(--cc-cream)" />
        {leaders.map((seat, place) => (
          <rect
            key={seat}
            data-colour={players[seat]?.colour}
            x={STRIPE * place + GAP / 2}
            y={-STRIPE}
            width={STRIPE - GAP}
            height={3 * STRIPE}
            stroke="var(--cc-fence)"
            stroke-width={2}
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
        fill-opacity={0.8}
        clip-path={`url(#${extent})`}
      />
    </>
  );
}
