import { useSize } from "../../../ui";
import { useControls } from "../decisions/controls";
import { isDraft } from "../view";
import { t } from "../words";
import { City } from "./City";
import { isTight, layCities, layCitiesAside } from "./layout";

/** Every city, in seating order, ending with the viewer's, which is then next to its hand. */
export function Cities() {
  const { view, players } = useControls();
  const [box, size] = useSize<HTMLUListElement>();
  const first = players.findIndex(({ you }) => you) + 1;
  const seated = [...players.slice(first), ...players.slice(0, first)];
  const layout = isDraft(view)
    ? layCitiesAside(size, view.players)
    : layCities(size, view.players, view.city_size);
  return (
    <ul
      class="citadels-cities"
      ref={box}
      aria-label={t("cities")}
      data-shape={layout.shape}
      data-tight={isTight(size, layout)}
      style={{ "--columns": layout.columns, "--rows": Math.ceil(view.players / layout.columns) }}
    >
      {seated.map((player) => (
        <City key={player.seat} player={player} layout={layout} />
      ))}
    </ul>
  );
}
