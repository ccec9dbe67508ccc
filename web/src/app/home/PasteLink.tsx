/** An installed app has no address bar, and on an iPhone no link opens in it. */

import { useState } from "preact/hooks";
import { Button, GoldButton } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { go } from "../router";

/** A table's, a tournament's or a sign-in link's route, in whatever message it was copied with. */
const ROUTE = /#\/(t\/|tournaments\/|sign-in\?)[\w/?=&-]+/;

export function PasteLink() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon="copy" onClick={() => setOpen(true)}>
        {t("paste-link")}
      </Button>
      {open && <LinkSheet onClose={() => setOpen(false)} />}
    </>
  );
}

function LinkSheet({ onClose }: { onClose(): void }) {
  const [pasted, setPasted] = useState("");
  const [refused, setRefused] = useState(false);

  function follow(event: Event) {
    event.preventDefault();
    const route = ROUTE.exec(pasted)?.[0];
    if (route) go(route);
    setRefused(!route);
  }

  return (
    <Sheet title={t("paste-link")} onClose={onClose}>
      <form class="stack" onSubmit={follow}>
        <label class="field field-text">
          {t("paste-link.help")}
          <input
            class="input"
            inputMode="url"
            autocapitalize="off"
            autofocus
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        {refused && (
          <p class="loss" role="alert">
            {t("paste-link.refused")}
          </p>
        )}
        <GoldButton submit>{t("paste-link.yes")}</GoldButton>
      </form>
    </Sheet>
  );
}
