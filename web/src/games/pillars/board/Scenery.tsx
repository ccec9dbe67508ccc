import { times } from "../view";
import { buildingOf, type Layout } from "./layout";
import type { Landmark } from "./maps";

const PIECES = 6;
/** The only stage whose scaffolding is drawn. */
const SCAFFOLDED = 3;

const DRAWINGS: Record<string, string> = {
  kingsbridge: "town",
  production: "quarry",
  sand: "pit",
  wood: "forest",
  stone: "quarry",
};

/** A place, or the site that yields a resource. */
export function Building({ name }: { name: string }) {
  return <use href={`#k-${DRAWINGS[name] ?? name}`} />;
}

/** It has one piece for each round begun; those to come are a pale outline. */
export function Cathedral({ round }: { round: number }) {
  return (
    <>
      <use href="#k-site" />
      {times(PIECES, (index) => (
        <use
          key={index}
          href={`#k-c${index + 1}`}
          class={index < round ? "pil-piece" : "pil-piece pil-unbuilt"}
        />
      ))}
      {round < PIECES && <use href="#k-plan" />}
      {round === SCAFFOLDED && <use href="#k-works" />}
    </>
  );
}

/** The land stretches to fill the board; the buildings keep their shape. */
export function Scenery({ layout, round }: { layout: Layout; round: number }) {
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
