/** Real forms, read when they are sent, so that whatever a password manager fills in counts. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { server } from "../server/info";
import "./account.css";

interface FormProps {
  yes: string;
  look?: ButtonProps["look"];
  /** What it throws is shown above the button. */
  onSubmit(field: (name: string) => string): Promise<unknown>;
  children?: ComponentChildren;
}

export function Form({ yes, look = "gold", onSubmit, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);

  function submit(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (busy) return;
    const fields = new FormData(event.currentTarget);
    setBusy(true);
    setRefusal(null);
    onSubmit((name) => String(fields.get(name) ?? ""))
      .catch((error: Error) => error.name === "AbortError" || setRefusal(error.message))
      .finally(() => setBusy(false));
  }

  return (
    <form class="form" method="post" onSubmit={submit}>
      {children}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <Button submit look={look} pending={busy}>
        {yes}
      </Button>
    </form>
  );
}

export function Username({ name = "", fixed = false }: { name?: string; fixed?: boolean }) {
  return (
    <label class="field field-text">
      <b>{t("your-name")}</b>
      <input
        class="input"
        name="username"
        autocomplete="username"
        spellcheck={false}
        maxLength={server().longest_name}
        required
        readOnly={fixed}
        defaultValue={name}
      />
    </label>
  );
}

interface PasswordProps {
  name: "current-password" | "new-password";
  label: string;
  help?: string;
}

export function Password({ name, label, help }: PasswordProps) {
  const [shown, setShown] = useState(false);
  return (
    <div class="password">
      <label class="field field-text">
        <b>{label}</b>
        {help && <small>{help}</small>}
        <input
          class="input"
          {...(shown ? { type: "text" } : { type: "password" })}
          name={name}
          autocomplete={name}
          autocapitalize="off"
          spellcheck={false}
          required
        />
      </label>
      <Button
        icon="eye"
        label={t("password.show")}
        pressed={shown}
        onClick={() => setShown(!shown)}
      />
    </div>
  );
}

interface VerbatimProps {
  name: string;
  label: string;
  help?: string;
  example?: string;
  initial?: string;
}

/** For a code or an address, which a phone must not correct. */
export function Verbatim({ name, label, help, example, initial = "" }: VerbatimProps) {
  return (
    <label class="field field-text">
      <b>{label}</b>
      {help && <small>{help}</small>}
      <input
        class="input"
        name={name}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        placeholder={example}
        required
        defaultValue={initial}
      />
    </label>
  );
}
