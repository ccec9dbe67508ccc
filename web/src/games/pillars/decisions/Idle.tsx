import { ActionBar, PlayerName, Waiting } from "../../../ui";
import { useTable } from "../view";
import { has, rich } from "../words";

/** The bar when the viewer has nothing to decide: who is doing what. */
export function Idle() {
  const { view, players } = useTable();
  const actor = view.to_act.length === 1 && players[view.to_act[0] ?? -1];
  const key = `doing-${view.step}`;
  const say =
    actor && has(key) ? (
      rich(key, { who: <PlayerName player={actor} />, price: view.price })
    ) : (
      <Waiting />
    );
  return <ActionBar compact say={say} />;
}
