import { useState } from "preact/hooks";
import { described, PlayerPanel, Players } from "../../../ui";
import { TilePicture } from "../art/TilePicture";
import type { Counted } from "../board/tally";
import type { Table } from "../view";
import { t } from "../words";
import { Holdings } from "./Holdings";
import { SeatSheet } from "./SeatSheet";
import { Supply } from "./Supply";

/** `uncounted` are the final awards that are still to be shown. */
export function Seats({ table, uncounted }: { table: Table; uncounted: Counted[] }) {
  const { view, players, revealed } = table;
  const [openSeat, setOpenSeat] = useState<number | null>(null);
  const opened = players.find(({ seat }) => seat === openSeat);
  return (
    <>
      <Players>
        {players.map((player) => {
          const { seat } = player;
          const toCome = uncounted.filter((award) => award.seat === seat);
          const projected = view.over ? undefined : view.aids?.projected[seat];
          const hand = view.options.hand > 1 ? revealed?.[seat]?.hands[seat] : undefined;
          return (
            <PlayerPanel
              key={seat}
              player={player}
              score={toCome.reduce((score, award) => score - award.points, view.scores[seat] ?? 0)}
              onClick={() => setOpenSeat(seat)}
            >
              <span class="cc-seat-detail" data-supply-of={seat}>
                <Supply view={view} player={player} />
                {projected !== undefined && <Projected points={projected} />}
              </span>
              <Holdings view={view} player={player} />
              {hand && (
                <span class="cc-seat-hand">
                  {hand.map((tile, place) => (
                    <TilePicture key={place} tile={tile} named />
                  ))}
                </span>
              )}
            </PlayerPanel>
          );
        })}
      </Players>
      {opened && <SeatSheet view={view} player={opened} onClose={() => setOpenSeat(null)} />}
    </>
  );
}

/** The seat's total if the game ended now. The panel's width picks the words or the arrow. */
function Projected({ points }: { points: number }) {
  const words = t("projected", { points });
  return (
    <span class="cc-projected" {...described(words)}>
      <span>{words}</span>
      <span>→{points}</span>
    </span>
  );
}
