/** Codes that sign the same person in elsewhere. */

import { useRef, useState } from "preact/hooks";
import type { CodeOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { useAfter } from "../../ui/timer";
import { useAction, useLoaded } from "../hooks";
import { paths } from "../router";
import { request } from "../server/api";
import { linkTo, localTime } from "../server/info";
import { copyField, ShareLink } from "../shell/ShareLink";

function makeCode(lasting: boolean): Promise<CodeOut> {
  return request("POST", "api/me/codes", { body: { lasting } });
}

export function OtherDevice({ onClose }: { onClose(): void }) {
  const [asked, setAsked] = useState(0);
  const { value, error } = useLoaded(() => makeCode(false), [asked]);
  const [expired, setExpired] = useState<CodeOut>();
  const left = value?.expires_at ? localTime(value.expires_at) - Date.now() : null;
  useAfter(left, () => setExpired(value), value);
  return (
    <Sheet title={t("other-device")} onClose={onClose}>
      {!value && <p role="status">{error?.message ?? t("loading")}</p>}
      {value && value === expired && (
        <div class="stack">
          <p role="status">{t("other-device.expired")}</p>
          <Button look="light" onClick={() => setAsked(asked + 1)}>
            {t("other-device.again")}
          </Button>
        </div>
      )}
      {value && value !== expired && (
        <div class="stack other-device">
          <p>{t("other-device.help")}</p>
          <Code code={value.code} label={t("code")} />
          <ShareLink link={linkTo(paths.code(value.code))} label={t("private-link")} />
          <p class="muted">{t("other-device.care")}</p>
        </div>
      )}
    </Sheet>
  );
}

/** A guest's way back, from any device and at any address of this server. */
export function PersonalCode() {
  const [code, setCode] = useState<string | null>(null);
  const [busy, run] = useAction();
  return (
    <div class="stack">
      <p class="muted">{t(code ? "personal-code.keep" : "personal-code.help")}</p>
      {code ? (
        <Code code={code} label={t("personal-code")} />
      ) : (
        <Button
          pending={busy}
          onClick={() => run(async () => setCode((await makeCode(true)).code))}
        >
          {t("personal-code.make")}
        </Button>
      )}
    </div>
  );
}

function Code({ code, label }: { code: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="row">
      <input ref={field} class="input code" readOnly value={code} aria-label={label} />
      <Button
        icon="copy"
        label={t("code.copy")}
        onClick={() => copyField(field.current, t("code.copied"))}
      />
    </div>
  );
}
