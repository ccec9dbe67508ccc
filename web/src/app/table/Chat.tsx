import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import { has, t } from "../../ui/i18n";
import { playerName } from "../device/preferences";
import { holdSeat } from "../device/seats";
import { useAction } from "../hooks";
import { colourOf, nameOrDefault } from "../players";
import { server } from "../server/info";
import type { Session, Table } from "../server/session";
import type { ChatIn, ChatOut, MessageOut } from "../server/wire";
import { Feed } from "./LogList";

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

  async function send(message: ChatIn) {
    const name = nameOrDefault(playerName.value, table.seats.length);
    const body = seated ? message : { ...message, invite, name };
    const { token } = await session.ask<ChatOut>("POST", "/chat", body);
    if (token) holdSeat(table.id, token);
    if (!message.phrase) setText((typed) => (typed === message.text ? "" : typed));
  }

  return (
    <div class="chat">
      <Feed label={t("chat")}>
        {table.chat.length === 0 && <p class="feed-empty">{t("chat-empty")}</p>}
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
