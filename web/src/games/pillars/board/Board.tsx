import { useMemo } from "preact/hooks";
import { classes, useSize } from "../../../ui";
import { Building, Cathedral } from "../art/Buildings";
import type { Picker } from "../decisions/picker";
import { Receipt } from "../tour/Receipt";
import type { Stop } from "../tour/stops";
import { type Place, useTable } from "../view";
import { t } from "../words";
import type { Page } from "./Almanac";
import { Dial } from "./Dial";
import { buildingOf, type Layout, layoutFor, px } from "./layout";
import type { Landmark } from "./maps";
import { Places } from "./Places";

/** The place at which each step of phase III is decided. */
const DECIDED_AT: Record<string, Place> = {
  bishop: "bishop",
  thomas: "event",
  exemption: "court",
  market: "market",
  build: "cathedral",
};

interface Props {
  picker: Picker;
  /** Where the walk through phase III stands. */
  stop: Stop | null;
  onRead(page: Page): void;
}

export function Board({ picker, stop, onRead }: Props) {
  const { view } = useTable();
  const [box, size] = useSize<HTMLElement>();
  // Explanations come and go above the board: its places must not be dealt anew each time.
  const seen = useMemo(() => ({ lowest: Infinity }), [view.round, size.width]);
  seen.lowest = Math.min(seen.lowest, size.height);
  const layout = size.width > 0 ? layoutFor(size, seen.lowest) : null;

  return (
    <section class="pil-board" ref={box} aria-label={t("board")}>
      {layout && (
        <div
          class={classes(
            "pil-town",
            `pil-${layout.map.land}`,
            layout.map.low && "pil-low",
            layout.roomy ? "pil-roomy" : "pil-compact",
          )}
          style={{
            width: px(layout.width),
            "--zoom": layout.zoom,
            "--lack": px(Math.max(0, layout.map.width - layout.width)),
          }}
        >
          <div class="pil-map" style={{ height: px(layout.height) }}>
            <Scenery layout={layout} round={view.round} />
            <Places
              layout={layout}
              picker={picker}
              current={stop?.place ?? DECIDED_AT[view.step] ?? null}
              onRead={onRead}
            />
            {stop && <Receipt stop={stop} layout={layout} />}
          </div>
          <Dial round={layout.roomy} picker={picker} onOpenBag={() => onRead("bag")} />
        </div>
      )}
    </section>
  );
}

/** The land stretches to fill the board; the buildings keep their shape. */
function Scenery({ layout, round }: { layout: Layout; round: number }) {
  const { map, width, height } = layout;
  return (
    <svg class="pil-scenery pil-drawing" width={width} height={height} aria-hidden="true">
      <use
        href={`#k-land-${map.land}`}
        transform={`scale(${width / map.width} ${height / map.height})`}
      />
      {(Object.keys(map.spots) as Landmark[]).map((name) => {
        const at = buildingOf(layout, name);
        return (
          at && (
            <g key={name} transform={`translate(${at.x} ${at.y})scale(${at.scale})`}>
              {name === "cathedral" ? <Cathedral round={round} /> : <Building name={name} />}
            </g>
          )
        );
      })}
    </svg>
  );
}
