/** A region's exact shape on the tiles: to light it, to tint it, or to tell that it was touched. */

import { useId } from "preact/hooks";
import { type Point, shapesOf, TILE, turned } from "../art/shapes";
import type { Extent, Feature, LaidSegment, LaidTile, Region } from "../view";
import { areaOf, pathOver, type Square, sameSquare } from "./squares";

const ROAD_WIDTH = 15;
const ROAD_UNDER_A_FINGER = 24;

interface PathsProps {
  feature: Feature;
  segments: Extent;
  tiles: LaidTile[];
}

/** Bare paths, which take their paint from the group around them. */
export function SegmentPaths({ feature, segments, tiles }: PathsProps) {
  return segments.map(([x, y, index], place) => {
    const laid = tiles.find((each) => sameSquare(each, { x, y }));
    return (
      laid && (
        <path
          key={place}
          d={shapesOf(laid.tile, feature)[index]}
          transform={`translate(${x * TILE} ${y * TILE}) rotate(${laid.rotation} 50 50)`}
        />
      )
    );
  });
}

export function RegionShape({ paint, ...region }: PathsProps & { paint: string }) {
  const style =
    region.feature === "road"
      ? { fill: "none", stroke: paint, "stroke-width": ROAD_WIDTH }
      : { fill: paint, "fill-rule": "evenodd" as const };
  return (
    <g {...style} shape-rendering="crispEdges">
      <SegmentPaths {...region} />
    </g>
  );
}

/** Shades all the board but a square, or a region and the cities that it is paid for. */
export function Spotlight({ on, tiles }: { on: Region | Square; tiles: LaidTile[] }) {
  const mask = useId();
  const { left, top, width, height } = areaOf(tiles);
  const ground = pathOver(tiles);
  return (
    <g class="cc-spotlight">
      <mask id={mask} maskUnits="userSpaceOnUse" x={left} y={top} width={width} height={height}>
        <path d={ground} fill="white" />
        {"segments" in on ? (
          <>
            {(on.feature === "monastery" || on.feature === "garden") && (
              <path d={pathOver(around(on.segments))} fill="black" opacity={0.8} />
            )}
            <RegionShape feature={on.feature} segments={on.segments} tiles={tiles} paint="black" />
            <RegionShape feature="city" segments={on.cities.flat()} tiles={tiles} paint="black" />
          </>
        ) : (
          <path d={pathOver([on])} fill="black" />
        )}
      </mask>
      <path d={ground} mask={`url(#${mask})`} />
    </g>
  );
}

function around(segments: Extent): Square[] {
  const steps = [-1, 0, 1];
  return segments.flatMap(([x, y]) =>
    steps.flatMap((across) => steps.map((down) => ({ x: x + across, y: y + down }))),
  );
}

/** Roads run over fields, and end under buildings. */
const TOPMOST_FIRST: Feature[] = ["garden", "monastery", "city", "road", "field"];

/** The segment that is drawn at a point of the board, on the tile that lies there. */
export function segmentAt([across, down]: Point, { x, y, tile, rotation }: LaidTile) {
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas) return undefined;
  canvas.lineWidth = ROAD_UNDER_A_FINGER;
  const point = turned([across - x * TILE, down - y * TILE], 360 - rotation);
  const isAt = (feature: Feature, shape: Path2D) =>
    feature === "road"
      ? canvas.isPointInStroke(shape, ...point)
      : canvas.isPointInPath(shape, ...point, "evenodd");
  return TOPMOST_FIRST.map((feature): LaidSegment => {
    const index = shapesOf(tile, feature).findIndex((path) => isAt(feature, new Path2D(path)));
    return { x, y, feature, index };
  }).find(({ index }) => index >= 0);
}
