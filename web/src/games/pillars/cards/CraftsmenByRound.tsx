import { type Figures, times } from "../view";
import { t } from "../words";
import { CraftsmanCard } from "./Cards";
import { Doubted } from "./Doubted";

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
