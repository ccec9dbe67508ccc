import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import type { GameModule } from "../../ui/game";
import { t } from "../../ui/i18n";
import { subscribeSeat } from "../device/alerts";
import { alertsOn } from "../device/preferences";
import { dropSeat, tokensAt } from "../device/seats";
import { chime } from "../device/sound";
import { loadGame } from "../games";
import { useLoaded } from "../hooks";
import { WaitingRoom } from "../lobby/WaitingRoom";
import { paths, redirect } from "../router";
import { Session, type Snapshot } from "../server/session";
import { Loading, Problem } from "../shell/Page";
import { toast } from "../shell/toasts";
import { closeTable, isHost } from "./powers";
import { SharedDevice } from "./SharedDevice";

/** A session that has heard from its table. */
export interface Sitting extends Snapshot {
  session: Session;
}

/** A session for each seat that this browser holds at the table, or else a spectator's. */
function useSessions(id: string): Session[] {
  const tokens = tokensAt(id);
  const [open] = useState(() => new Map<string | null, Session>());
  const wanted = tokens.length > 0 ? tokens : [null];
  for (const [token, session] of open) {
    if (wanted.some((other) => other === token)) continue;
    session.close();
    open.delete(token);
  }
  for (const token of wanted) if (!open.has(token)) open.set(token, new Session(id, token));
  useEffect(
    () => () => {
      for (const session of open.values()) session.close();
    },
    [],
  );
  return [...open.values()];
}

export function TablePage({ id, invite }: { id: string; invite: string | null }) {
  const sessions = useSessions(id);
  const revoked = sessions.find(({ token, failure }) => token && failure.value?.status === 401);
  useLayoutEffect(() => {
    if (!revoked?.token) return;
    dropSeat(revoked.token);
    toast(t("seat-lost"), true);
  }, [revoked]);

  const tokens = tokensAt(id);
  useEffect(() => {
    if (tokens.length > 0 && invite) toast(t("already-seated"));
  }, [invite]);
  useEffect(() => {
    if (tokens.length > 0 && invite) redirect(paths.table(id));
    // It is asked again at each visit, so a failure here can stay silent.
    if (alertsOn.value)
      for (const token of tokens) subscribeSeat({ table: id, token }).catch(() => {});
  }, [tokens.join(), invite]);

  const sittings = sessions.flatMap((session) => {
    const snapshot = session.shown.value;
    return snapshot ? [{ ...snapshot, session }] : [];
  });
  const [first] = sittings;
  const game = first?.table.game;
  const loaded = useLoaded(async () => (game ? loadGame(game) : undefined), [game]);

  const failure = sessions.find((session) => session !== revoked && session.failure.value);
  const error = failure?.failure.value ?? loaded.error;
  if (error) return <Problem message={error.message} />;
  if (!first || !loaded.value) return <Loading offline={sessions.some((s) => s.offline.value)} />;
  const lead = sittings.find(({ table }) => isHost(table)) ?? first;
  return <ByStatus module={loaded.value} lead={lead} sittings={sittings} invite={invite} />;
}

interface Props {
  module: GameModule;
  /** The host's sitting if this browser has it, and otherwise its first. */
  lead: Sitting;
  sittings: Sitting[];
  invite: string | null;
}

function ByStatus({ module, lead, sittings, invite }: Props) {
  const { table, session } = lead;
  const status = useRef(table.status);
  useEffect(() => {
    if (status.current === "open" && table.status === "playing") chime();
    status.current = table.status;
  }, [table.status]);

  if (table.status === "open") {
    return <WaitingRoom module={module} lead={lead} sittings={sittings} invite={invite} />;
  }
  if (table.view) {
    return (
      <SharedDevice module={module} lead={lead} sittings={sittings.filter((s) => s.table.view)} />
    );
  }
  return (
    <Problem message={t(table.fault ? `fault-${table.fault}` : "table-closed")}>
      {table.status === "playing" && isHost(table) ? (
        <Button look="danger" onClick={() => closeTable(session)}>
          {t("close-table.yes")}
        </Button>
      ) : (
        false
      )}
    </Problem>
  );
}
