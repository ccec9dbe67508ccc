/** A game under way or just finished, as one seat or a spectator sees it. */

import { useCallback, useMemo, useState } from "preact/hooks";
import { Tool } from "../../ui/Button";
import type { BaseView, GameModule, ScreenProps, Standing } from "../../ui/game";
import { language, t } from "../../ui/i18n";
import { roomy } from "../../ui/media";
import { useAction } from "../hooks";
import { playersOf } from "../players";
import type { Session, Table } from "../server/session";
import type { HintOut } from "../server/wire";
import { complain } from "../shell/toasts";
import { useAbsence, useClockWarning, useTurnSignals, useUnreadChat } from "./attention";
import { Chat } from "./Chat";
import { End } from "./End";
import { Frame, type SideState } from "./Frame";
import { Announcer, Feed, LogList } from "./LogList";
import { gameEvents, standingEntries } from "./log";
import { ChatNotice, Explanation, HintNotice, Offline, Recap, StandInNotice } from "./Notices";
import { TableMenu } from "./TableMenu";
import type { Sitting } from "./TablePage";

interface Props {
  module: GameModule;
  sitting: Sitting;
  /** The host's sitting, if this device has it. */
  lead: Sitting;
  sittings: Sitting[];
  viewer: string;
  onPass(to: Sitting): void;
}

export function LiveTable({ module, sitting, lead, sittings, viewer, onPass }: Props) {
  const { session, table, log } = sitting;
  const [side, setSide] = useState<SideState>({ tab: "log", open: false });
  const [hint, setHint] = useState<HintOut | null>(null);
  const [holds, setHolds] = useState(0);
  const hold = useCallback(() => {
    setHolds((count) => count + 1);
    return () => setHolds((count) => count - 1);
  }, []);

  const entries = useMemo(() => standingEntries(log), [log]);
  const events = useMemo(() => gameEvents(entries), [entries]);
  const sharing = sittings.length > 1;
  const players = useMemo(
    () => playersOf(table.seats, table.seat, sharing),
    [table, sharing, language.value],
  );
  const absence = useAbsence(session.token, log.length);
  const unread = useUnreadChat(table, side.tab === "chat" && (side.open || roomy.value));
  useTurnSignals(table);
  useClockWarning(table, log);

  const hinted = hint && hint.prompt === table.prompt?.id ? hint.move : null;
  const suggestion = useMemo(
    () => (hinted ? { kind: "hint" as const, seat: table.seat ?? 0, moves: [hinted] } : null),
    [hinted, hint],
  );
  const screen: ScreenProps = {
    view: table.view as BaseView,
    players,
    prompt: table.prompt,
    events,
    replay: false,
    revealed: null,
    pending: session.pending.value,
    play: session.play,
    preview: session.preview,
    whyNot: session.whyNot,
    standing: standingOf(session, table),
    suggestion,
  };

  const journal = (
    <Feed label={t("log")}>
      <LogList module={module} entries={entries} newFrom={absence.from} />
    </Feed>
  );
  return (
    <Frame
      module={module}
      screen={screen}
      viewer={viewer}
      continuous
      hold={hold}
      side={side}
      onSide={setSide}
      sideButton={{ icon: "chat", label: t("log-and-chat") }}
      tabs={[
        { name: "log", title: t("log"), content: journal },
        {
          name: "chat",
          title: t("chat"),
          content: <Chat session={session} table={table} />,
          unread: unread.length,
        },
      ]}
      tools={<Tools sitting={sitting} onHint={setHint} />}
      menu={(close) => (
        <TableMenu
          module={module}
          sitting={sitting}
          lead={lead}
          sittings={sittings}
          standing={screen.standing}
          onPass={onPass}
          onClose={close}
        />
      )}
      notices={
        <>
          <Offline session={session} />
          <StandInNotice session={session} table={table} />
          <ChatNotice message={unread.at(-1)} />
        </>
      }
      advice={
        hinted ? (
          <HintNotice module={module} screen={screen} move={hinted} onClose={() => setHint(null)} />
        ) : (
          <Explanation module={module} screen={screen} held={holds > 0} />
        )
      }
      footer={
        table.status === "over" && (
          <End module={module} table={table} sittings={sittings} events={events} held={holds > 0} />
        )
      }
    >
      <Announcer entries={entries} closing={table.prompt ? t("your-turn") : ""} />
      {absence.long && table.status === "playing" && (
        <Recap
          module={module}
          entries={entries.filter(({ index }) => index >= (absence.from ?? 0))}
          onClose={absence.dismiss}
        />
      )}
    </Frame>
  );
}

function standingOf(session: Session, { standing }: Table): Standing {
  return {
    ...standing,
    set(move, on) {
      const others = standing.chosen.filter((chosen) => chosen !== move);
      session
        .change("PUT", "/standing", { moves: on ? [...others, move] : others })
        .catch(complain);
    },
  };
}

function Tools({ sitting, onHint }: { sitting: Sitting; onHint(hint: HintOut): void }) {
  const { session, table } = sitting;
  const [undoing, runUndo] = useAction();
  const [thinking, runHint] = useAction();
  if (table.you === null) return <span class="chip wide-only">{t("spectator")}</span>;
  if (table.status !== "playing") return null;
  const alone = table.seats.every(({ id, bot }) => id === table.you || bot !== null);
  return (
    <>
      {(alone || table.can_hint) && (
        <Tool
          look="quiet"
          icon="hint"
          name={t("hint")}
          pending={thinking}
          whyNot={!table.can_hint && t("hint.why-not")}
          onClick={() => runHint(() => session.ask<HintOut>("POST", "/hint").then(onHint))}
        />
      )}
      <Tool
        look="quiet"
        icon="undo"
        name={t("undo")}
        pending={undoing}
        disabled={session.pending.value}
        whyNot={!table.can_undo && t("undo.why-not")}
        onClick={() => runUndo(() => session.change("POST", "/undo", { version: table.version }))}
      />
    </>
  );
}
