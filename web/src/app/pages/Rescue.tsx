/** A lost seat: what to ask the server's owner for, and the page that the owner's link opens. */

import { GoldButton } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { useAction } from "../hooks";
import { colourOf } from "../players";
import { paths, redirect } from "../router";
import { request, tablePath } from "../server/api";
import { make } from "../server/errands";
import { me } from "../server/info";
import type { Table } from "../server/session";
import { Page, useTitle } from "../shell/Page";
import { introduce } from "../table/powers";

/** Enough of a table's id for the owner's command. */
const ID_START = 8;

export function LostSeat({ table, onClose }: { table: Table; onClose(): void }) {
  return (
    <Sheet title={t("lost-seat.title")} onClose={onClose}>
      <div class="stack">
        <p>{t("lost-seat.other-device")}</p>
        <a class="button button-light" href={paths.signIn(paths.table(table.id))}>
          {t("sign-in")}
        </a>
        <p>{t("lost-seat.owner")}</p>
        {table.seats.map(
          (player) =>
            !player.bot && (
              <div key={player.id} class="seat-row">
                <Emblem colour={colourOf(player)} size={28} />
                <span class="seat-name">
                  <b>{player.name}</b>
                  <code class="command">
                    tablee tables link {table.id.slice(0, ID_START)} {player.colour}
                  </code>
                </span>
              </div>
            ),
        )}
      </div>
    </Sheet>
  );
}

/** It takes a tap, so that a chat app's preview of the link does not use it up. */
export function ClaimSeat({ id, link }: { id: string; link: string }) {
  const [busy, run] = useAction();
  useTitle(t("claim.title"));

  async function claim() {
    const { seats } = await request<Table>("GET", tablePath(id));
    if (!me.peek()) await introduce({ id, seats });
    await make({ table: id, path: "/seats", body: { link }, rescue: true });
    redirect(paths.table(id));
  }

  return (
    <Page title={t("claim.title")} class="page-narrow">
      <div class="panel stack">
        <p>{t("claim")}</p>
        <GoldButton pending={busy} onClick={() => run(claim)}>
          {t("claim.yes")}
        </GoldButton>
      </div>
    </Page>
  );
}
