/** Whose seat is shown, when one device holds several, and the cover between two of them. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, GoldButton } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import type { GameModule } from "../../ui/game";
import { t } from "../../ui/i18n";
import { useAfter } from "../../ui/timer";
import { gameTitle } from "../games";
import { colourOf } from "../players";
import { Session, type Sitting, sittingOf } from "../server/session";
import { Loading, Page, useTitle } from "../shell/Page";
import { LiveTable } from "./LiveTable";
import { ownSeat } from "./powers";

/** Time to see one's own move land before the device is passed on. */
const HANDOVER_MS = 900;

interface Props {
  module: GameModule;
  lead: Sitting;
  sittings: Sitting[];
  /** Whether the page was opened by an invite. */
  invited: boolean;
}

export function SharedDevice({ module, lead, sittings, invited }: Props) {
  const { id, view, status } = lead.table;
  // It stays shared when one of two people leaves, or the one who left would see the other's hand.
  const shared = useRef(false);
  shared.current ||= sittings.length > 1;
  const secretive = view !== null && (module.hasSecrets?.(view) ?? true);
  const covering = shared.current && secretive && status === "playing";
  const onlooker = useOnlooker(id, covering && module.publicMoment !== undefined);

  const [holder, setHolder] = useState<Session | null>(null);
  const [uncovered, setUncovered] = useState<Session | null>(null);
  // A seat that was asked for by name keeps the device until its next move.
  const [keptAt, setKeptAt] = useState<number | null>(null);
  const [watched, setWatched] = useState(0);

  const asked = sittings.filter(({ table }) => table.prompt);
  const timed = asked.filter(({ table }) => table.deadline !== null);
  const waiting = timed.length > 0 ? timed : asked;
  const current = sittings.find(({ session }) => session === holder) ?? waiting[0] ?? lead;
  const stays = waiting.includes(current) || keptAt === current.table.version;
  const next = stays ? undefined : waiting[0];

  // The seats hear of a move one after the other, and the first to hear decides.
  const moments = sittings.map(
    ({ table }) => (table.view && module.publicMoment?.(table.view)) ?? 0,
  );
  const moment = covering ? Math.max(...moments) : 0;
  const together = moment > watched;
  // Everyone has been looking, so whoever plays next is behind a cover.
  useLayoutEffect(() => {
    if (!together) return;
    setUncovered(null);
    setHolder(null);
  }, [together]);

  useEffect(() => {
    if (!together && waiting[0] && !holder) setHolder(current.session);
  }, [waiting[0]?.session, together]);
  const handOver = () => setHolder(next?.session ?? null);
  useAfter(next && !together ? HANDOVER_MS : null, handOver, next?.session);

  function passTo({ session, table }: Sitting) {
    setHolder(session);
    setKeptAt(table.version);
  }

  function uncover() {
    setHolder(current.session);
    setUncovered(current.session);
  }

  const sitting = together ? onlooker && seenByAll(current, onlooker) : current;
  if (!sitting) return <Loading />;
  if (covering && !together && uncovered !== current.session) {
    const previous = sittings.find(({ session }) => session === uncovered);
    const back = previous?.table.can_undo ? previous : undefined;
    return <SeatCover sitting={current} back={back} onUncover={uncover} onBack={passTo} />;
  }
  return (
    <LiveTable
      module={module}
      sitting={sitting}
      lead={lead}
      sittings={sittings}
      viewer={secretive ? String(sitting.table.seat) : "all"}
      moments={{ watched, onWatched: together ? () => setWatched(moment) : null }}
      invited={invited}
      onPass={passTo}
    />
  );
}

/** A spectator's sitting, for as long as it is wanted. */
function useOnlooker(id: string, wanted: boolean): Sitting | undefined {
  const session = useMemo(() => (wanted ? new Session(id, { onlooker: true }) : null), [wanted]);
  useEffect(() => () => session?.close(), [session]);
  return session ? sittingOf(session)[0] : undefined;
}

/** A seat's chat and menu, around a spectator's view and log. */
function seenByAll({ session, table }: Sitting, onlooker: Sitting): Sitting {
  return { session, log: onlooker.log, table: { ...onlooker.table, you: table.you } };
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
