import { ActionBar, narrow, PlayerName, Waiting } from "../../../ui";
import { isTold, Sentence } from "../log";
import type { Table } from "../view";
import { has, rich } from "../words";

/** The bar when the viewer has nothing to decide: who is doing what. */
export function Idle({ table }: { table: Table }) {
  const { view, players, events, replay } = table;
  const actor = view.to_act.length === 1 && players[view.to_act[0] ?? -1];
  const key = `doing-${view.step}`;
  // A phone's log is out of sight. A forced move has a notice of its own.
  const latest = narrow.value && !replay && events.findLast((one) => isTold(one) && !one.forced);
  const say = (
    <>
      {latest && (
        <span class="pil-latest">
          <Sentence event={latest} />
        </span>
      )}
      {actor && has(key) ? (
        rich(key, { who: <PlayerName player={actor} />, price: view.price })
      ) : (
        <Waiting />
      )}
    </>
  );
  return <ActionBar compact say={say} />;
}
