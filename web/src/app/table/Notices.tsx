/** What the frame has to say over the top of a game. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, GoldButton } from "../../ui/Button";
import type { GameModule, ScreenProps } from "../../ui/game";
import { Icon, type IconName } from "../../ui/Icon";
import { rich, t, wordsFor } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { explained, explaining } from "../device/preferences";
import { useAction } from "../hooks";
import type { Session, Table } from "../server/session";
import type { MessageOut } from "../server/wire";
import { messageText } from "./Chat";
import { LogList } from "./LogList";
import type { Entry } from "./log";
import { ownSeat } from "./powers";

const CHAT_SHOWN_MS = 4000;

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
  if (!session.offline.value) return null;
  const text = t(session.pending.value ? "offline-move" : "offline");
  return <Notice name="offline" icon="warning" text={text} />;
}

export function StandInNotice({ session, table }: { session: Session; table: Table }) {
  const [busy, run] = useAction();
  if (table.status !== "playing" || !ownSeat(table)?.stand_in) return null;
  return (
    <Notice name="stand-in" icon="bot" text={t("stand-in")}>
      <GoldButton pending={busy} onClick={() => run(() => session.change("POST", "/return"))}>
        {t("stand-in.return")}
      </GoldButton>
    </Notice>
  );
}

interface GameProps {
  module: GameModule;
  screen: ScreenProps;
}

export function HintNotice(props: GameProps & { move: string; onClose(): void }) {
  const { module, screen, move, onClose } = props;
  const text = rich("hint.says", { move: module.describeMove(move, screen) });
  return (
    <Notice name="hint" icon="hint" text={text}>
      <Button pending={screen.pending} onClick={() => screen.play([move])}>
        {t("hint.play")}
      </Button>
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
  useEffect(() => {
    const timer = setTimeout(() => setFaded(message?.id), CHAT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message?.id]);
  if (!message || message.id === faded) return null;
  const text = rich("chat-says", { name: message.name, text: messageText(message) });
  return <Notice name="chat" icon="chat" text={text} />;
}

export function Recap(props: { module: GameModule; entries: Entry[]; onClose(): void }) {
  const { module, entries, onClose } = props;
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
