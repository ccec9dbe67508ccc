import { useState } from "preact/hooks";
import type { ChatIn, MessageOut, MessagesOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import { has, t } from "../../ui/i18n";
import { useAction } from "../hooks";
import { colourOf } from "../players";
import { make } from "../server/errands";
import { server } from "../server/info";
import type { Session, Table } from "../server/session";
import { complain } from "../shell/toasts";
import { Feed } from "./LogList";
import { introduce } from "./powers";

const PHRASES = ["hello", "good_luck", "well_played", "oops", "back_soon", "good_game"];

interface Props {
  session: Session;
  table: Table;
  /** A visitor's, with which `/join` takes a seat. */
  invite?: string | null;
}

export function Chat({ session, table, invite }: Props) {
  const [text, setText] = useState("");
  const [busy, run] = useAction();
  const seated = table.you !== null;
  const { earlier, showMore } = useEarlierMessages(session, table.chat);

  async function send(message: ChatIn) {
    if (!seated) await introduce(table);
    const body = seated ? message : { ...message, invite };
    await make({ table: table.id, path: "/chat", player: session.player, body });
    if (!message.phrase) setText((typed) => (typed === message.text ? "" : typed));
  }

  return (
    <div class="chat">
      <Feed label={t("chat")}>
        {table.chat.length === 0 && <p class="feed-empty">{t("chat-empty")}</p>}
        {showMore && (
          <Button class="log-earlier" onClick={() => showMore().catch(complain)}>
            {t("chat-earlier")}
          </Button>
        )}
        {earlier.map((message) => (
          <Message key={message.id} message={message} table={table} />
        ))}
        <div aria-live="polite">
          {table.chat.map((message) => (
            <Message key={message.id} message={message} table={table} />
          ))}
        </div>
      </Feed>
      {seated && (
        <div class="chat-phrases">
          {PHRASES.map((phrase) => (
            <Button
              key={phrase}
              onClick={() => run(() => send({ text: t(`phrase-${phrase}`), phrase }))}
            >
              {t(`phrase-${phrase}`)}
            </Button>
          ))}
        </div>
      )}
      {seated || invite ? (
        <form
          class="row chat-form"
          onSubmit={(event) => {
            event.preventDefault();
            if (text.trim() && !busy) run(() => send({ text }));
          }}
        >
          <input
            class="input"
            aria-label={t("chat-message")}
            placeholder={t(seated ? "chat-message" : "chat-join")}
            maxLength={server().longest_message}
            enterkeyhint="send"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Button submit icon="send" label={t("chat-send")} pending={busy} />
        </form>
      ) : (
        <p class="muted chat-form">{t("chat-read-only")}</p>
      )}
    </div>
  );
}

/** A table brings its latest messages. These are the ones before, as far back as was asked. */
function useEarlierMessages(session: Session, latest: MessageOut[]) {
  const [known] = useState(() => new Map<number, MessageOut>());
  // A table stored by release 0.1.0 may have lost its oldest messages.
  const [first, setFirst] = useState(1);
  const [, setPages] = useState(0);
  for (const message of latest) known.set(message.id, message);

  const earlier: MessageOut[] = [];
  let oldest = latest[0]?.id ?? first;
  for (let before = known.get(oldest - 1); before; before = known.get(oldest - 1)) {
    earlier.unshift(before);
    oldest = before.id;
  }

  async function showMore() {
    const { messages } = await session.ask<MessagesOut>("GET", `/chat?before=${oldest}`);
    for (const message of messages) known.set(message.id, message);
    if (messages.length === 0) setFirst(oldest);
    setPages((pages) => pages + 1);
  }

  return { earlier, showMore: oldest > first ? showMore : null };
}

/** A one-tap phrase is read in the reader's own language. */
export function messageText({ phrase, text, name }: MessageOut): string {
  return phrase && has(`phrase-${phrase}`) ? t(`phrase-${phrase}`, { name }) : text;
}

function Message({ message, table }: { message: MessageOut; table: Table }) {
  const author = table.seats.find(({ id }) => id === message.player);
  return (
    <div class="log-line chat-line">
      {author ? <Emblem colour={colourOf(author)} size={18} /> : <span class="log-dot" />}
      <p class="log-text">
        <b>
          <bdi>{message.name}</bdi>
        </b>{" "}
        <bdi>{messageText(message)}</bdi>
      </p>
    </div>
  );
}
