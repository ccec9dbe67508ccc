import { described, narrow, type Player, PlayerPanel, Players } from "../../ui";
import { MeepleIcon } from "./art/Meeple";
import { TilePicture } from "./art/TilePicture";
import type { Award, Table, View } from "./view";
import { t } from "./words";

/** `uncounted` are the final awards that are still to be shown. */
export function Seats({ table, uncounted }: { table: Table; uncounted: Award[] }) {
  const { view, players, revealed } = table;
  return (
    <Players>
      {players.map((player) => {
        const { seat } = player;
        const toCome = uncounted.filter((award) => award.seat === seat);
        const points = view.over ? undefined : view.aids?.projected[seat];
        const projected = points !== undefined && (
          <Projected points={points} seats={players.length} />
        );
        const hand = view.options.hand > 1 ? revealed?.[seat]?.hands[seat] : undefined;
        return (
          <PlayerPanel
            key={seat}
            player={player}
            class="cc-seat"
            score={toCome.reduce((score, award) => score - award.points, view.scores[seat] ?? 0)}
            note={projected}
          >
            <span class="cc-seat-detail" data-supply-of={seat}>
              <Supply view={view} player={player} counted={narrow.value} />
              {narrow.value && projected}
              {hand?.map((tile, place) => (
                <TilePicture key={place} tile={tile} named />
              ))}
            </span>
          </PlayerPanel>
        );
      })}
    </Players>
  );
}

/** The seat's total if the game ended now, in as many words as there is room for. */
function Projected({ points, seats }: { points: number; seats: number }) {
  const full = t("projected", { points });
  const short = narrow.value && seats > 3 ? `→${points}` : t("projected.short", { points });
  return (
    <span title={t("projected-help")} {...described(full)}>
      {seats > (narrow.value ? 2 : 4) ? short : full}
    </span>
  );
}

interface SupplyProps {
  view: View;
  player: Player;
  /** One follower and a figure, where there is no room for a row. */
  counted?: boolean;
}

export function Supply({ view, player: { seat, colour }, counted }: SupplyProps) {
  const count = view.supply[seat] ?? 0;
  const all = count + view.followers.filter((follower) => follower.seat === seat).length;
  return (
    <span class="cc-supply" data-colour={colour} {...described(t("supply", { count }))}>
      {Array.from({ length: counted ? 1 : all }, (_, place) => (
        <MeepleIcon key={place} away={place >= count} />
      ))}
      {counted && count}
    </span>
  );
}
