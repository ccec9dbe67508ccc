/** A game from elsewhere: a file that is chosen or dropped on the page, or pasted text. */

import { useEffect, useState } from "preact/hooks";
import type { OpenedOut } from "../../generated/wire";
import { Button, GoldButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { useAction } from "../hooks";
import { go, paths } from "../router";
import { ApiError, newKey, persist, request } from "../server/api";
import { withPassword } from "../shell/questions";

const UPLOAD_TRIES = 3;
/** Text that is pasted on the page itself opens the sheet if it has lines, or looks like JSON. */
const LIKE_A_GAME = /^\s*[[{]|\S\s*\n\s*\S/;

export function OpenRecord() {
  const [shown, setShown] = useState(false);
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  const [busy, run] = useAction();

  function open(body: Blob | undefined) {
    if (!body) return;
    setShown(true);
    setRefusal(null);
    const key = newKey();
    const send = () => request<OpenedOut>("POST", "api/records", { body, key });
    let tries = 0;
    run(async () => {
      try {
        const { id } = await withPassword(() => persist(send, () => ++tries < UPLOAD_TRIES));
        go(paths.replay(id));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        setRefusal(error.message);
      }
    });
  }

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") open(event.dataTransfer.files[0]);
      else setShown(true);
    }
    function onPaste({ clipboardData }: ClipboardEvent) {
      const pasted = clipboardData?.getData("text") ?? "";
      if (document.querySelector("dialog:modal") || !LIKE_A_GAME.test(pasted)) return;
      setText(pasted);
      setShown(true);
    }
    addEventListener("dragover", onDrag, { signal });
    addEventListener("drop", onDrag, { signal });
    addEventListener("paste", onPaste, { signal });
    return () => listening.abort();
  }, []);

  function close() {
    setShown(false);
    setRefusal(null);
  }

  return (
    <>
      <Button look="quiet" icon="file" onClick={() => setShown(true)}>
        {t("open-record")}
      </Button>
      {shown && (
        <Sheet
          title={t("open-record")}
          onClose={close}
          footer={
            <GoldButton
              pending={busy}
              whyNot={!busy && !text.trim() && t("open-record.empty")}
              onClick={() => open(new Blob([text]))}
            >
              {t("open-record.yes")}
            </GoldButton>
          }
        >
          <div class="stack">
            <p class="muted">{t("open-record.help")}</p>
            <label class="button button-plain file-button">
              <Icon name="file" /> {t("open-record.file")}
              <input
                type="file"
                class="unseen"
                onChange={({ currentTarget: input }) => {
                  open(input.files?.[0]);
                  input.value = "";
                }}
              />
            </label>
            <textarea
              class="input record-text"
              aria-label={t("open-record.text")}
              placeholder={t("open-record.text")}
              spellcheck={false}
              wrap="off"
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
            {refusal && (
              <p class="loss" role="alert">
                {refusal}
              </p>
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}
