/** A tunnel's address ends with the evening, and the cookie that belongs to it. */

import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { useAfter } from "../../ui/timer";
import { toldOfAddress } from "../device/preferences";
import { PersonalCode } from "../person/Codes";
import { paths } from "../router";
import { me, server } from "../server/info";
import { ask } from "../shell/questions";
import { Notice } from "./Notices";

const READING_MS = 20_000;

/** Whoever uses the server's own machine or network keeps their address. */
function isTemporary(): boolean {
  const { temporary, base_url } = server();
  return temporary && base_url !== null && new URL(base_url).origin === location.origin;
}

/** Tells a seated guest, once. Over a game it `fades`, so that nobody has to close it. */
export function AddressWillChange({ fades = false }: { fades?: boolean }) {
  const guest = me.value?.member === false ? me.value.id : null;
  const due = isTemporary() && guest !== null && toldOfAddress.peek() !== guest;
  const [shown, setShown] = useState(due);

  function told(stays: boolean) {
    toldOfAddress.value = guest;
    setShown(stays);
  }
  useAfter(shown ? READING_MS : null, () => told(!fades));

  function offerCode() {
    told(false);
    // Above the page, or the start of the game would take away a code that is shown only once.
    ask<void>((close) => (
      <Sheet title={t("personal-code")} onClose={close}>
        <PersonalCode />
      </Sheet>
    ));
  }

  if (!shown || guest === null) return null;
  return (
    <Notice name="address" icon="info" text={t("temporary")}>
      <Button onClick={offerCode}>{t("temporary.code")}</Button>
      <Button look="quiet" icon="close" label={t("close")} onClick={() => told(false)} />
    </Notice>
  );
}

export function AddressHasChanged() {
  if (!isTemporary() || me.value) return null;
  return (
    <Notice name="address" icon="info" text={t("temporary.back")}>
      <a class="button button-plain" href={paths.signIn()}>
        {t("sign-in")}
      </a>
    </Notice>
  );
}
