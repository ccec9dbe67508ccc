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
import { Session, type Sitting, sittingOf } from "../server/session";
import { loseSeat } from "../server/summaries";
import { Loading, Problem } from "../shell/Page";
import { toast } from "../shell/toasts";
import { closeTable, isHost, ownSeat } from "./powers";
import { SharedDevice } from "./SharedDevice";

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
    if (revoked?.token) loseSeat({ table: id, token: revoked.token });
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

  const heard = sessions.flatMap(sittingOf);
  // A seat can come to a browser twice, each time with a token of its own.
  const sittings = heard.filter((one) => one === heard.find((s) => s.table.you === one.table.you));
  const spare = heard.find((sitting) => !sittings.includes(sitting))?.session.token;
  useLayoutEffect(() => {
    if (spare) dropSeat(spare);
  }, [spare]);

  const [first] = sittings;
  const game = first?.table.game;
  const loaded = useLoaded(async () => (game ? loadGame(game) : undefined), [game]);

  const failure = sessions.find((session) => session !== revoked && session.failure.value);
  const error = failure?.failure.value ?? loaded.error;
  if (error) return <Problem message={error.message} />;
  // Until every seat has answered, nobody knows whether the first one's secrets need a cover.
  const partial = first?.table.status === "playing" && heard.length < sessions.length;
  if (!first || !loaded.value || partial) {
    return <Loading offline={sessions.some((session) => session.offline.value)} />;
  }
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

  const tokens = sittings.flatMap(({ session }) => session.token ?? []);
  const prompts = tokens.length > 1 && sittings.map(({ table }) => table.prompt?.id).join();
  useEffect(() => {
    const devices = new Set(sittings.map(({ table }) => ownSeat(table)?.device ?? null));
    const known = devices.size === 1 && devices.has(null) === tokens.length < 2;
    if (known || table.status === "over") return;
    // Seats that share a device get their time in turn. One of them may have looked in
    // from another device since, so this is checked again at each prompt.
    session.change("PUT", "/device", { tokens }).catch(() => {});
  }, [tokens.join(), table.status, prompts]);

  if (table.status === "open") {
    return <WaitingRoom module={module} lead={lead} sittings={sittings} invite={invite} />;
  }
  if (table.view) {
    return (
      <SharedDevice
        module={module}
        lead={lead}
        sittings={sittings.filter((s) => s.table.view)}
        invited={invite !== null}
      />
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
