/** A game under way or just finished, as one seat or a spectator sees it. */

import { useCallback, useMemo, useState } from "preact/hooks";
import type { HintOut } from "../../generated/wire";
import { Tool } from "../../ui/Button";
import type {
  BaseView,
  GameModule,
  Moments,
  Player,
  Reason,
  ScreenProps,
  Standing,
} from "../../ui/game";
import { language, t, wordsFor } from "../../ui/i18n";
import { eventFacts, forcedText } from "../../ui/Log";
import { roomy } from "../../ui/media";
import { useAction } from "../hooks";
import { playersOf } from "../players";
import type { Session, Sitting, Table } from "../server/session";
import { askYesOrNo } from "../shell/questions";
import { complain } from "../shell/toasts";
import { useAbsence, useClockWarning, useTurnSignals, useUnreadChat } from "./attention";
import { Chat } from "./Chat";
import { End } from "./End";
import { Frame, type SideState } from "./Frame";
import { Announcer, Feed, LogList } from "./LogList";
import { gameEvents, standingEntries } from "./log";
import {
  AbsenceNotice,
  ChatNotice,
  Explanation,
  ForcedNotice,
  GivenUpNotice,
  HintNotice,
  LateNotice,
  Offline,
  Recap,
  StandInNotice,
} from "./Notices";
import { isPlaying, isRefereed, ownSeat } from "./powers";
import { withResult } from "./result";
import { TableMenu } from "./TableMenu";
import { AddressWillChange } from "./TemporaryAddress";

interface Props {
  module: GameModule;
  sitting: Sitting;
  /** The host's sitting, if this device has it. */
  lead: Sitting;
  sittings: Sitting[];
  viewer: string;
  moments: Moments;
  invited: boolean;
  onPass(to: Sitting): void;
}

export function LiveTable(props: Props) {
  const { module, sitting, lead, sittings, viewer, moments, invited, onPass } = props;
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
  const playing = isPlaying(table);
  // While a bot stands in, the server still asks the seat, but the page offers only to come back.
  const prompt = playing ? table.prompt : null;
  const players = useMemo(
    () => playersOf(table, table.seat, { sharing, playing }),
    [table, sharing, language.value],
  );
  const absence = useAbsence(table, log);
  const unread = useUnreadChat(table, side.tab === "chat" && (side.open || roomy.value));
  useTurnSignals(table);
  useClockWarning(table, log);

  // Forced moves are explained from this place in the log on.
  const [explainedTo, setExplainedTo] = useState<Record<string, number>>({});
  const forcedFrom = explainedTo[String(table.you)] ?? absence.seen;
  const markExplained = () => setExplainedTo({ ...explainedTo, [String(table.you)]: log.length });

  function play(...gesture: Parameters<Session["play"]>): Promise<boolean> {
    markExplained();
    return session.play(...gesture);
  }

  const hinted = hint && hint.prompt === prompt?.id ? hint.moves : null;
  const suggestion = useMemo(
    () => (hinted ? { kind: "hint" as const, seat: table.seat ?? 0, moves: hinted } : null),
    [hinted],
  );
  const view = useMemo(() => withResult(table.view as BaseView, table), [table]);
  const screen: ScreenProps = {
    view,
    players,
    prompt,
    events,
    replay: false,
    revealed: null,
    pending: session.pending.value,
    play: (moves) => play(moves, (caution) => heed(caution, table.game, players)),
    preview: session.preview,
    whyNot: session.whyNot,
    standing: standingOf(session, table),
    suggestion,
    moments,
  };

  // The latest of each type.
  const reasons = new Map<unknown, string>();
  for (const { index, event } of entries) {
    const reason = index >= forcedFrom && forcedText(event, screen);
    if (reason) reasons.set(event.forced?.type, reason);
  }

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
          <AbsenceNotice session={session} table={table} />
          {invited && <LateNotice table={table} />}
          {table.you !== null && <AddressWillChange fades />}
          <ChatNotice message={unread.at(-1)} />
        </>
      }
      advice={
        ownSeat(table)?.forfeit ? (
          <GivenUpNotice table={table} />
        ) : hinted ? (
          <HintNotice
            module={module}
            screen={screen}
            moves={hinted}
            onPlay={() => play(hinted)}
            onClose={() => setHint(null)}
          />
        ) : reasons.size > 0 && table.status === "playing" ? (
          <ForcedNotice reasons={[...reasons.values()]} onClose={markExplained} />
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
      <Announcer entries={entries} closing={prompt ? t("your-turn") : ""} />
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

function heed(caution: Reason, game: string, players: Player[]): Promise<boolean> {
  const words = wordsFor(game);
  const [key, facts] = [`caution-${caution.type}`, eventFacts(caution, players)];
  return askYesOrNo({
    title: words.t(`${key}.title`, facts),
    text: words.rich(key, facts),
    yes: words.t(`${key}.go`, facts),
    no: t("caution-back"),
  });
}

function standingOf(session: Session, { standing }: Table): Standing {
  return {
    ...standing,
    set(move, on) {
      const others = standing.chosen.filter((chosen) => chosen !== move);
      return session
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
  if (!isPlaying(table)) return null;
  const alone = table.seats.every(({ id, bot }) => id === table.you || bot !== null);
  return (
    <>
      {!isRefereed(table) && (alone || table.can_hint) && (
        <Tool
          look="quiet"
          icon="hint"
          name={t("hint")}
          pending={thinking}
          whyNot={!table.can_hint && t("hint.why-not")}
          onClick={() => runHint(() => session.ask<HintOut>("POST", "/hint").then(onHint))}
        />
      )}
      {table.undo && (
        <Tool
          look="quiet"
          icon="undo"
          name={t("undo")}
          pending={undoing}
          disabled={session.pending.value}
          whyNot={!table.can_undo && t("undo.why-not")}
          onClick={() => runUndo(() => session.change("POST", "/undo", { version: table.version }))}
        />
      )}
    </>
  );
}
