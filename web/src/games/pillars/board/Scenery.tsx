import { times } from "../view";
import type { Layout } from "./layout";

const PIECES = 6;
/** The only stage whose scaffolding is drawn. */
const SCAFFOLDED = 3;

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
  const { map, width, height, shrink } = layout;
  return (
    <svg class="pil-scenery pil-drawing" width={width} height={height} aria-hidden="true">
      <use
        href={`#k-land-${map.name}`}
        transform={`scale(${width / map.width} ${height / map.height})`}
      />
      {map.drawings.map(([name, spot, scale]) => {
        const { x, y } = layout.at(spot);
        return (
          <g key={name} transform={`translate(${x} ${y})scale(${scale * shrink})`}>
            {name === "cathedral" ? <Cathedral round={round} /> : <use href={`#k-${name}`} />}
          </g>
        );
      })}
    </svg>
  );
}
