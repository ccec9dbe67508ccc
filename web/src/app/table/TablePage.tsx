import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import type { GameModule } from "../../ui/game";
import { t } from "../../ui/i18n";
import { chime } from "../device/sound";
import { loadGame } from "../games";
import { useLoaded } from "../hooks";
import { WaitingRoom } from "../lobby/WaitingRoom";
import { paths, redirect } from "../router";
import { type Sitting, sittingOf } from "../server/session";
import { Loading, Problem } from "../shell/Page";
import { toast } from "../shell/toasts";
import { Summons } from "../tournaments/Summons";
import { closeTable, isHost } from "./powers";
import { SharedDevice } from "./SharedDevice";
import { useSessions } from "./sessions";

export function TablePage({ id, invite }: { id: string; invite: string | null }) {
  const sessions = useSessions(id);
  const sittings = sessions.flatMap(sittingOf);

  const seated = sittings[0] && sittings[0].table.you !== null;
  const cameWithout = useRef(false);
  cameWithout.current ||= seated === false;
  useEffect(() => {
    if (!seated || !invite) return;
    if (!cameWithout.current) toast(t("already-seated"));
    redirect(paths.table(id));
  }, [seated, invite]);

  const [first] = sittings;
  const game = first?.table.game;
  const loaded = useLoaded(async () => (game ? loadGame(game) : undefined), [game]);

  const failure = sessions.find((session) => session.failure.value);
  const error = failure?.failure.value ?? loaded.error;
  if (error) return <Problem message={error.message} />;
  // Until every seat has answered, nobody knows whether the first one's secrets need a cover.
  const partial = first?.table.status === "playing" && sittings.length < sessions.length;
  if (!first || !loaded.value || partial) {
    return <Loading offline={sessions.some((session) => session.offline.value)} />;
  }
  const lead = sittings.find(({ table }) => isHost(table)) ?? first;
  return (
    <>
      <ByStatus module={loaded.value} lead={lead} sittings={sittings} invite={invite} />
      <Summons table={lead.table} />
    </>
  );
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
