import { classes, Sheet } from "../../../ui";
import { TilePicture } from "../art/TilePicture";
import type { View } from "../view";
import { t } from "../words";

const KINDS_IN_SIGHT = 32;

/** The tiles that the viewer has not seen yet, by kind. */
export function TilesLeft({ view, onClose }: { view: View; onClose(): void }) {
  const kinds = Object.entries(view.aids?.unseen ?? {});
  // The base game's kinds keep their places. More would bury those that are left.
  if (kinds.length > KINDS_IN_SIGHT)
    kinds.sort(([, one], [, other]) => Number(!one) - Number(!other));
  const count = kinds.reduce((sum, [, copies]) => sum + copies, 0);
  return (
    <Sheet title={t("tiles-left", { count })} onClose={onClose} wide>
      {view.options.hand > 1 && <p class="muted">{t("tiles-left-hands")}</p>}
      <ul class="cc-kinds">
        {kinds.map(([tile, copies]) => (
          <li key={tile} class={classes(copies === 0 && "cc-spent")}>
            <TilePicture tile={tile} named />
            <b>×{copies}</b>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
