import { Recipe } from "../art/Cards";
import { entry, useTable } from "../view";
import { t } from "../words";

/** What the player's craftsmen make of cubes, for whoever is choosing cubes. */
export function Team({ seat }: { seat: number }) {
  const { view } = useTable();
  return (
    <div class="pil-recipes pil-row">
      <h3 class="pil-see">{t("your-craftsmen")}</h3>
      {entry(view.seats, seat).craftsmen.map((id) => {
        const craftsman = entry(view.figures.craftsmen, id);
        return (
          <p key={id} class="pil-row parchment">
            <span class="pil-see">{t(`brief-${craftsman.trade}`)}</span>
            <Recipe craftsman={craftsman} />×{craftsman.capacity}
          </p>
        );
      })}
    </div>
  );
}
