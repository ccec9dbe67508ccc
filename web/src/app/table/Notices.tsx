/** What the frame has to say over the top of a game. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MessageOut } from "../../generated/wire";
import { Button, GoldButton } from "../../ui/Button";
import { useScene } from "../../ui/context";
import type { GameModule, ScreenProps } from "../../ui/game";
import { Icon, type IconName } from "../../ui/Icon";
import { rich, t, wordsFor } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { useAfter } from "../../ui/timer";
import { explained, explaining } from "../device/preferences";
import { useAction, useLoaded } from "../hooks";
import { LostSeat } from "../pages/Rescue";
import { localTime } from "../server/info";
import { moveDelayed } from "../server/moves";
import type { Session, Table } from "../server/session";
import { messageText } from "./Chat";
import { drawn, LogList } from "./LogList";
import type { Entry } from "./log";
import { handToBot, ownSeat } from "./powers";

const CHAT_SHOWN_MS = 4000;
const MOST_REASONS = 2;

interface NoticeProps {
  name: string;
  icon: IconName;
  text: ComponentChildren;
  /** Its buttons. */
  children?: ComponentChildren;
}

export function Notice({ name, icon, text, children }: NoticeProps) {
  return (
    <div class={`notice notice-${name} parchment`}>
      <Icon name={icon} size={20} />
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

export function Offline({ session }: { session: Session }) {
  if (!session.offline.value && !(session.pending.value && moveDelayed.value)) return null;
  const text = t(session.pending.value ? "offline-move" : "offline");
  return <Notice name="offline" icon="warning" text={text} />;
}

/** It stays for the rest of the game, so its place is where it covers nothing. */
export function GivenUpNotice({ table }: { table: Table }) {
  const own = table.status === "playing" ? ownSeat(table) : undefined;
  if (!own?.forfeit) return null;
  return <Notice name="stand-in" icon="bot" text={t("given-up", own)} />;
}

export function StandInNotice({ session, table }: { session: Session; table: Table }) {
  const [busy, run] = useAction();
  const own = table.status === "playing" ? ownSeat(table) : undefined;
  if (!own?.stand_in) return null;
  return (
    <Notice name="stand-in" icon="bot" text={t("stand-in")}>
      <GoldButton pending={busy} onClick={() => run(() => session.change("POST", "/return"))}>
        {t("stand-in.return")}
      </GoldButton>
    </Notice>
  );
}

/** Offers a stand-in to those who have sat through the wait. Later comers have the menu. */
export function AbsenceNotice({ session, table }: { session: Session; table: Table }) {
  const [noticed, setNoticed] = useState<number | null>(null);
  const others = table.seats.filter(({ id }) => !table.prompt && id !== table.you);
  const since = Math.min(...others.map(({ absent_at }) => absent_at ?? Number.POSITIVE_INFINITY));
  const wait = useMemo(() => localTime(since) - Date.now(), [since]);
  useAfter(wait > 0 && Number.isFinite(wait) ? wait : null, () => setNoticed(since), since);

  const absent = others.find(({ absent_at }) => absent_at === noticed && noticed !== null);
  if (!absent || table.you === null || table.rated) return null;
  return (
    <Notice name="absence" icon="clock" text={rich("absent", { name: absent.name })}>
      <Button onClick={() => handToBot(session, absent)}>{t("hand-to-bot.yes")}</Button>
      <Button look="quiet" icon="close" label={t("close")} onClick={() => setNoticed(null)} />
    </Notice>
  );
}

/** For someone who came by an invite, and has no seat. */
export function LateNotice({ table }: { table: Table }) {
  const [shown, setShown] = useState<"notice" | "help" | null>("notice");
  if (shown === "help") return <LostSeat table={table} onClose={() => setShown(null)} />;
  if (!shown || table.you !== null || table.status !== "playing") return null;
  return (
    <Notice name="late" icon="eye" text={t("begun")}>
      <Button onClick={() => setShown("help")}>{t("begun.had-a-seat")}</Button>
      <Button look="quiet" icon="close" label={t("close")} onClick={() => setShown(null)} />
    </Notice>
  );
}

interface GameProps {
  module: GameModule;
  screen: ScreenProps;
}

export function HintNotice(
  props: GameProps & { moves: string[]; onPlay(): void; onClose(): void },
) {
  const { module, screen, moves, onPlay, onClose } = props;
  const { value: views } = useLoaded(
    () => Promise.all(moves.slice(1).map((_, last) => screen.preview(moves.slice(0, last + 1)))),
    [moves],
  );
  if (!views) return null;
  const steps = moves.map((move, step) =>
    module.describeMove(move, { ...screen, view: views[step - 1]?.view ?? screen.view }),
  );
  const text = rich("hint.says", { move: inOneBreath(steps) });
  return (
    <Notice name="hint" icon="hint" text={text}>
      <Button pending={screen.pending} onClick={onPlay}>
        {t("hint.play")}
      </Button>
      <Button look="quiet" icon="close" label={t("close")} onClick={onClose} />
    </Notice>
  );
}

/** Steps in order, with a repeated one said once. */
export function inOneBreath(steps: string[]): string {
  const runs: { step: string; times: number }[] = [];
  for (const step of steps) {
    const last = runs.at(-1);
    if (last?.step === step) last.times++;
    else runs.push({ step, times: 1 });
  }
  return runs.map(({ step, times }) => (times > 1 ? `${step} (×${times})` : step)).join(" → ");
}

/** Says why the table played for the viewer, until that is closed or the viewer plays. */
export function ForcedNotice({ reasons, onClose }: { reasons: string[]; onClose(): void }) {
  return (
    <Notice name="forced" icon="info" text={reasons.slice(-MOST_REASONS).join(" ")}>
      <Button look="quiet" icon="close" label={t("close")} onClick={onClose} />
    </Notice>
  );
}

/** Explains a kind of decision until it has been read, or made once. */
export function Explanation({ module, screen, held }: GameProps & { held: boolean }) {
  const { view, prompt } = screen;
  const words = wordsFor(view.game);
  const kind = prompt && explaining.value ? module.decisionKind(view, prompt) : null;
  const key = `${view.game}/${kind}`;
  const due = kind !== null && words.has(`explain-${kind}`) && !explained.value.includes(key);

  function markRead(read: string) {
    explained.value = [...new Set([...explained.peek(), read])];
  }

  const shown = useRef<string | null>(null);
  useEffect(() => {
    if (shown.current) markRead(shown.current);
    shown.current = due ? key : null;
  }, [prompt?.id]);

  if (!due || held) return null;
  return (
    <Notice name="explanation" icon="info" text={words.rich(`explain-${kind}`)}>
      <Button onClick={() => markRead(key)}>{t("got-it")}</Button>
    </Notice>
  );
}

/** Shows a new message for a moment, while the chat is out of sight. */
export function ChatNotice({ message }: { message: MessageOut | undefined }) {
  const [faded, setFaded] = useState(message?.id);
  useAfter(CHAT_SHOWN_MS, () => setFaded(message?.id), message?.id);
  if (!message || message.id === faded) return null;
  const text = rich("chat-says", { name: message.name, text: messageText(message) });
  return <Notice name="chat" icon="chat" text={text} />;
}

export function Recap(props: { module: GameModule; entries: Entry[]; onClose(): void }) {
  const { module, entries, onClose } = props;
  const scene = useScene();
  const empty = entries.every(({ event }) => drawn(event, module, scene) === null);
  useEffect(() => {
    if (empty) onClose();
  }, [empty]);
  if (empty) return null;
  return (
    <Sheet
      title={t("since-last-look")}
      onClose={onClose}
      footer={<GoldButton onClick={onClose}>{t("continue")}</GoldButton>}
    >
      <LogList module={module} entries={entries} />
    </Sheet>
  );
}
