import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { Button } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { toast } from "./toasts";

/** More than this does not fit a QR code that a phone can read. */
const LONGEST_CODE = 1500;

export async function copyField(field: HTMLInputElement | null, done: string): Promise<void> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? "");
  } catch {
    // Plain HTTP has no clipboard object, but the old command still copies the selection.
    if (!document.execCommand("copy")) return toast(t("copy-by-hand"), true);
  }
  toast(done);
}

/** A link as a QR code and as text to select, copy or share. */
export function ShareLink({ link, label }: { link: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);

  return (
    <div class="share">
      {link.length <= LONGEST_CODE && <QrCode text={link} />}
      <div class="stack">
        <input
          ref={field}
          class="input"
          readOnly
          value={link}
          aria-label={label}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="row">
          <Button look="light" icon="copy" onClick={() => copyField(field.current, t("copied"))}>
            {t("copy")}
          </Button>
          {"share" in navigator && (
            <Button
              icon="share"
              label={t("share")}
              onClick={() => navigator.share({ url: link }).catch(() => {})}
            />
          )}
        </div>
      </div>
    </div>
  );
}

export function InviteLink({ link }: { link: string }) {
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
  return (
    <>
      <p class="muted">{t(local ? "invite.local" : "invite.help")}</p>
      <ShareLink link={link} label={t("invite.link")} />
    </>
  );
}

export function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qr-code")}>
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
