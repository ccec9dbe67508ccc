import type { ComponentChildren } from "preact";
import { type Figures, times } from "../view";
import { t } from "../words";
import { CraftsmanCard } from "./Cards";

interface Props {
  figures: Figures;
  after: number;
  /** Whether to say which prices are unchecked. */
  marked?: boolean;
}

export function CraftsmenByRound({ figures, after, marked = false }: Props) {
  const all = Object.entries(figures.craftsmen);
  return (
    <>
      {times(figures.rounds - after, (index) => after + index + 1).map((round) => (
        <section key={round}>
          <h3>{t("round", { round })}</h3>
          <div class="pil-gallery">
            {all
              .filter(([, craftsman]) => craftsman.round === round)
              .map(([id, craftsman]) => (
                <Doubted key={id} unchecked={marked && figures.unchecked.includes(id)} what="price">
                  <CraftsmanCard craftsman={craftsman} priced />
                </Doubted>
              ))}
          </div>
        </section>
      ))}
    </>
  );
}

interface DoubtedProps {
  unchecked: boolean;
  what: "workers" | "price" | "effect";
  children: ComponentChildren;
}

/** A card, with a label under it if one of its figures could not be checked against a box. */
export function Doubted({ unchecked, what, children }: DoubtedProps) {
  return (
    <div class="pil-doubted">
      {children}
      <small>{unchecked && t(`unchecked.${what}`)}</small>
    </div>
  );
}
