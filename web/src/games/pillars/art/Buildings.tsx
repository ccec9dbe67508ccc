import { times } from "../view";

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
