import { Recipe } from "../cards/Cards";
import { entry, useTable } from "../view";
import { t } from "../words";

/** What the player's craftsmen make of cubes, for whoever is choosing cubes. */
export function Team({ seat }: { seat: number }) {
  const { view } = useTable();
  return (
    <ul class="pil-recipes" aria-label={t("your-craftsmen")}>
      {entry(view.seats, seat).craftsmen.map((id) => {
        const craftsman = entry(view.figures.craftsmen, id);
        return (
          <li key={id} class="parchment">
            <span class="pil-see">{t(`brief-${craftsman.trade}`)}</span>
            <Recipe craftsman={craftsman} />×{craftsman.capacity}
          </li>
        );
      })}
    </ul>
  );
}
