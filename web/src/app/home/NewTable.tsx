import { useState } from "preact/hooks";
import type { GameOut } from "../../generated/wire";
import { GoldButton } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { playerName } from "../device/preferences";
import { gameTitle } from "../games";
import { useAction } from "../hooks";
import { ClockField, NO_TIMING } from "../lobby/ClockField";
import { SeatCountField } from "../lobby/Settings";
import { nameOrDefault } from "../players";
import { go, paths } from "../router";
import { NameField } from "../shell/NameField";
import { openTable, usualPlayers } from "./opening";

export function NewTable({ game, onClose }: { game: GameOut; onClose(): void }) {
  const [players, setPlayers] = useState(usualPlayers(game));
  const [timing, setTiming] = useState(NO_TIMING);
  const [busy, run] = useAction();

  function open(event: Event) {
    event.preventDefault();
    if (busy) return;
    run(async () => {
      const options = game.needs[players] ?? {};
      const { id } = await openTable({ game: game.name, players, options, ...timing });
      go(paths.table(id));
    });
  }

  return (
    <Sheet
      title={gameTitle(game.name)}
      onClose={onClose}
      footer={
        <GoldButton pending={busy} onClick={open}>
          {t("open-table.yes")}
        </GoldButton>
      }
    >
      <form onSubmit={open}>
        <NameField
          value={playerName.value}
          placeholder={nameOrDefault("", 0)}
          onInput={(name) => {
            playerName.value = name;
          }}
        />
        <SeatCountField game={game} value={players} onChange={setPlayers} />
        <ClockField value={timing} onChange={setTiming} />
        <p class="field muted">{t("open-table.next")}</p>
      </form>
    </Sheet>
  );
}
