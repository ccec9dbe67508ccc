import sack from "game-icons/swap-bag";
import { useEffect, useState } from "preact/hooks";
import { GameIcon, Status } from "../../ui";
import { bitmapOf } from "./art/bitmaps";
import { Board } from "./board/Board";
import { Camera } from "./board/camera";
import { Seats } from "./Seats";
import { TurnBar } from "./TurnBar";
import { useTally } from "./tally";
import { useTurn } from "./turn";
import type { Table } from "./view";
import { t } from "./words";

export function Screen(table: Table) {
  const [camera] = useState(() => new Camera());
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
          <GameIcon path={sack} /> {t("tiles-left", { count: table.view.bag })}
        </span>
      </Status>
      <Seats table={table} uncounted={tally.uncounted} />
      <Board table={table} turn={turn} camera={camera} counted={tally.counted} />
      <TurnBar table={table} turn={turn} tally={tally} />
    </>
  );
}
