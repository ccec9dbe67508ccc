/** Whose seat is shown, when one device holds several, and the cover between two of them. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Button, GoldButton } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import type { GameModule } from "../../ui/game";
import { t } from "../../ui/i18n";
import { tokensAt } from "../device/seats";
import { gameTitle } from "../games";
import { colourOf } from "../players";
import type { Session } from "../server/session";
import { Page, useTitle } from "../shell/Page";
import { LiveTable } from "./LiveTable";
import { ownSeat } from "./powers";
import type { Sitting } from "./TablePage";

/** Time to see one's own move land before the device is passed on. */
const HANDOVER_MS = 900;

interface Props {
  module: GameModule;
  lead: Sitting;
  sittings: Sitting[];
}

export function SharedDevice({ module, lead, sittings }: Props) {
  const { view, status } = lead.table;
  const secretive = view !== null && (module.hasSecrets?.(view) ?? true);
  const [holder, setHolder] = useState<Session | null>(null);
  const [uncovered, setUncovered] = useState<Session | null>(null);
  // A seat that was asked for by name keeps the device until its next move.
  const [keptAt, setKeptAt] = useState<number | null>(null);

  const waiting = sittings.find(({ table }) => table.prompt);
  const current = sittings.find(({ session }) => session === holder) ?? waiting ?? lead;
  const next = current.table.prompt || keptAt === current.table.version ? undefined : waiting;

  useEffect(() => {
    if (waiting && !holder) setHolder(current.session);
    if (!next) return undefined;
    const timer = setTimeout(() => setHolder(next.session), HANDOVER_MS);
    return () => clearTimeout(timer);
  }, [next?.session, waiting?.session]);

  function passTo({ session, table }: Sitting) {
    setHolder(session);
    setKeptAt(table.version);
  }

  function uncover() {
    setHolder(current.session);
    setUncovered(current.session);
  }

  // It stays shared when one of two people leaves, or the one who left would see the other's hand.
  const shared = useRef(false);
  shared.current ||= tokensAt(lead.table.id).length > 1;
  if (shared.current && secretive && status === "playing" && uncovered !== current.session) {
    const previous = sittings.find(({ session }) => session === uncovered);
    const back = previous?.table.can_undo ? previous : undefined;
    return <SeatCover sitting={current} back={back} onUncover={uncover} onBack={passTo} />;
  }
  return (
    <LiveTable
      module={module}
      sitting={current}
      lead={lead}
      sittings={sittings}
      viewer={secretive ? String(current.table.seat) : "all"}
      onPass={passTo}
    />
  );
}

interface CoverProps {
  sitting: Sitting;
  /** The seat before, while it could still take its move back. */
  back: Sitting | undefined;
  onUncover(): void;
  onBack(to: Sitting): void;
}

function SeatCover({ sitting: { table }, back, onUncover, onBack }: CoverProps) {
  const player = ownSeat(table);
  const name = player?.name ?? "";
  useTitle(t("cover-pass", { name }), gameTitle(table.game));
  return (
    <Page title={gameTitle(table.game)} class="page-narrow seat-cover">
      {player && <Emblem colour={colourOf(player)} size={112} />}
      <h2>{t("cover-pass", { name })}</h2>
      <p class="muted">{t("cover-help")}</p>
      <GoldButton icon="eye" onClick={onUncover}>
        {t("cover-show", { name })}
      </GoldButton>
      {back && (
        <Button look="quiet" icon="back" onClick={() => onBack(back)}>
          {t("cover-back", { name: ownSeat(back.table)?.name })}
        </Button>
      )}
    </Page>
  );
}
