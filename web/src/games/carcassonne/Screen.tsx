import river from "game-icons/river";
import sack from "game-icons/swap-bag";
import { useEffect, useState } from "preact/hooks";
import { GameIcon, Status } from "../../ui";
import { bitmapOf } from "./art/bitmaps";
import { Board } from "./board/Board";
import { useTally } from "./board/tally";
import { Camera } from "./camera/camera";
import { TurnBar } from "./decisions/TurnBar";
import { useTurn } from "./decisions/turn";
import { Seats } from "./seats/Seats";
import type { Table, View } from "./view";
import { t } from "./words";

/** How many tiles are still to be drawn. */
export function progress({ bag, over, options, river_left }: View): string {
  if (river_left > 0) return t("river-left", { count: river_left });
  return bag === 0 && !over && options.hand === 1
    ? t("last-tile")
    : t("tiles-left", { count: bag });
}

export function Screen(table: Table) {
  const [camera] = useState(() => new Camera(table.view.tiles.at(-1)));
  const { bag, river_left } = table.view;
  const turn = useTurn(table);
  const tally = useTally(table, camera);

  // Painted ahead, so that the tile turns without a blink.
  useEffect(() => {
    if (turn?.tile) for (const rotation of [0, 90, 180, 270]) bitmapOf(turn.tile, rotation);
  }, [turn?.tile]);

  return (
    <>
      <Status>
        <span class="cc-bag">
          <GameIcon path={river_left ? river : sack} /> <span>{progress(table.view)}</span>
          <span aria-hidden="true">{t("tile-count", { tiles: river_left || bag })}</span>
        </span>
      </Status>
      <div class="cc-table">
        <Seats table={table} uncounted={tally.uncounted} />
        <Board table={table} turn={turn} camera={camera} tally={tally} />
      </div>
      <TurnBar table={table} turn={turn} tally={tally} />
    </>
  );
}
