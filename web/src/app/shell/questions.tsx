/** Questions that a request has to ask before it goes on. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, GoldButton } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { isRefusal, request } from "../server/api";
import { loadMe } from "../server/info";

const asked = signal<ComponentChildren>(null);

export function Questions() {
  return <>{asked.value}</>;
}

export function ask<T>(sheet: (answer: (value: T) => void) => ComponentChildren): Promise<T> {
  return new Promise((resolve) => {
    asked.value = sheet((value) => {
      asked.value = null;
      resolve(value);
    });
  });
}

interface Question {
  title: string;
  text: ComponentChildren;
  yes: string;
  no?: string;
  /** Whether saying yes loses nothing. */
  safe?: boolean;
}

export function askYesOrNo({ title, text, yes, no, safe }: Question): Promise<boolean> {
  return ask((answer) => (
    <Sheet
      title={title}
      onClose={() => answer(false)}
      footer={
        <>
          <Button onClick={() => answer(false)}>{no ?? t("cancel")}</Button>
          <Button look={safe ? "gold" : "danger"} onClick={() => answer(true)}>
            {yes}
          </Button>
        </>
      }
    >
      <p>{text}</p>
    </Sheet>
  ));
}

/** Asks the message `key`, which has the attributes `title` and `yes`, before a grave step. */
export function confirm(key: string, facts: object = {}): Promise<boolean> {
  return askYesOrNo({ title: t(`${key}.title`, facts), text: t(key, facts), yes: t(`${key}.yes`) });
}

/** Says the message `key`, which has the attribute `title`, until it has been read. */
export function tell(key: string, facts: object = {}): Promise<void> {
  return ask((answer) => (
    <Sheet
      title={t(`${key}.title`, facts)}
      onClose={answer}
      footer={<GoldButton onClick={() => answer()}>{t("got-it")}</GoldButton>}
    >
      <p>{t(key, facts)}</p>
    </Sheet>
  ));
}

/** Sends a request, and again after asking for the server's password if it wants one. */
export async function withPassword<Reply>(send: () => Promise<Reply>): Promise<Reply> {
  try {
    return await send();
  } catch (error) {
    if (!isRefusal(error, "password_needed", "bad_password")) throw error;
    await askAdmission();
    return send();
  }
}

/** Asks for the server's password until it is right. The server then remembers that it was. */
export async function askAdmission(refusal: string | null = null): Promise<void> {
  const password = await ask<string>((answer) => <Password refusal={refusal} answer={answer} />);
  if (!password) throw new DOMException("No password was given", "AbortError");
  try {
    await request("POST", "api/admission", { password });
  } catch (error) {
    if (!isRefusal(error, "bad_password")) throw error;
    return askAdmission(error.message);
  }
  await loadMe();
}

function Password({ refusal, answer }: { refusal: string | null; answer(typed: string): void }) {
  const [typed, setTyped] = useState("");
  return (
    <Sheet title={t("password-title")} onClose={() => answer("")}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          answer(typed);
        }}
      >
        <p class="muted">{t("password-help")}</p>
        <input
          class="input"
          type="password"
          // Not the field for a member's password, which a manager would put here.
          autocomplete="one-time-code"
          aria-label={t("password-title")}
          autofocus
          required
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {refusal && (
          <p class="loss" role="alert">
            {refusal}
          </p>
        )}
        <GoldButton submit>{t("continue")}</GoldButton>
      </form>
    </Sheet>
  );
}
