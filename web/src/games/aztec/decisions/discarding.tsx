/** Discarding a stone is always right, so the table does it unless the player asks to be asked. */

import { useEffect, useRef } from "preact/hooks";
import { Button, GoldButton, remembered } from "../../../ui";
import type { Table } from "../view";
import { t } from "../words";

export const DISCARD = "discard";

const wantsToBeAsked = remembered("aztec-ask-to-discard", false);

export function useAutomaticDiscard({ view, standing, replay }: Table): void {
  const offered = !replay && view.seat !== null && !view.over && standing.offered.includes(DISCARD);
  const automatic = standing.chosen.includes(DISCARD);
  const wasAutomatic = useRef(automatic);
  useEffect(() => {
    if (!offered) return;
    // Whichever switch the player used, the next game starts the same way.
    if (automatic !== wasAutomatic.current) wantsToBeAsked.value = !automatic;
    else if (!automatic && !wantsToBeAsked.value) standing.set(DISCARD, true);
    wasAutomatic.current = automatic;
  }, [offered, automatic]);
}

export function DiscardButtons({ table: { pending, play } }: { table: Table }) {
  return (
    <>
      <Button disabled={pending} onClick={() => play(["keep"])}>
        {t("confirm-keep")}
      </Button>
      <GoldButton pending={pending} onClick={() => play([DISCARD])}>
        {t("confirm-discard")}
      </GoldButton>
    </>
  );
}
