import { useState } from "preact/hooks";
import type { GameOut } from "../../generated/wire";
import { GoldButton } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { gameTitle } from "../games";
import { useAction } from "../hooks";
import { challenge } from "../lobby/Challenges";
import { ClockField, NO_TIMING } from "../lobby/ClockField";
import { SeatCountField } from "../lobby/Settings";
import { TermsFields } from "../lobby/Terms";
import { go, paths } from "../router";
import { me } from "../server/info";
import { OwnNameField } from "../shell/NameField";
import { complain } from "../shell/toasts";
import { openTable, usualPlayers } from "./opening";

interface Props {
  game: GameOut;
  /** Whom to challenge to it. */
  rival?: { id: string; name: string; member: boolean };
  onClose(): void;
}

export function NewTable({ game, rival, onClose }: Props) {
  const [players, setPlayers] = useState(rival ? game.least : usualPlayers(game));
  const [terms, setTerms] = useState({ rated: false, undo: true });
  const [timing, setTiming] = useState(NO_TIMING);
  const [busy, run] = useAction();

  function open(event: Event) {
    event.preventDefault();
    if (busy) return;
    run(async () => {
      const options = game.needs[players] ?? {};
      const { id } = await openTable({ game: game.name, players, options, ...timing, ...terms });
      if (rival) await challenge(id, rival.id).catch(complain);
      go(paths.table(id));
    });
  }

  return (
    <Sheet
      title={gameTitle(game.name)}
      onClose={onClose}
      footer={
        <GoldButton pending={busy} onClick={open}>
          {rival ? t("challenge.named", rival) : t("open-table.yes")}
        </GoldButton>
      }
    >
      <form onSubmit={open}>
        <OwnNameField />
        <SeatCountField game={game} value={players} onChange={setPlayers} />
        <ClockField value={timing} onChange={setTiming} />
        {me.value?.member && rival?.member !== false && (
          <TermsFields value={terms} onChange={setTerms} />
        )}
        <p class="field muted">{t(terms.rated ? "open-table.next-rated" : "open-table.next")}</p>
      </form>
    </Sheet>
  );
}
