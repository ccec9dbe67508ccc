/** Seats that come from another device, by a private link. */

import { GoldButton } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import { t } from "../../ui/i18n";
import { receiveSeat } from "../device/seats";
import { gameTitle } from "../games";
import { useLoaded } from "../hooks";
import { colourOf } from "../players";
import { paths, redirect } from "../router";
import { type SeatSummary, summarise } from "../server/summaries";
import { Cover } from "../shell/Cover";
import { Loading, Page, Problem, useTitle } from "../shell/Page";

export function ReceiveSeats({ query }: { query: URLSearchParams }) {
  const offered = [...query].map(([table, token]) => ({ table, token }));
  const { value: seats, error } = useLoaded(() => summarise(offered), [String(query)]);
  if (error) return <Problem message={error.message} />;
  if (!seats) return <Loading />;
  if (seats.length === 0) return <Problem message={t("receive.none")} />;
  return <OfferedSeats seats={seats} />;
}

function OfferedSeats({ seats }: { seats: SeatSummary[] }) {
  const count = seats.length;
  useTitle(t("receive.title"));

  function take() {
    for (const { table, token } of seats) receiveSeat(table, token);
    const [only, other] = new Set(seats.map(({ table }) => table));
    redirect(only && !other ? paths.table(only) : paths.home);
  }

  return (
    <Page title={t("receive.title")} class="page-narrow">
      <div class="panel stack">
        <p>{t("receive", { count })}</p>
        {seats.map(({ token, summary }) => {
          const you = summary.seats.find(({ id }) => id === summary.you);
          return (
            <div key={token} class="row">
              <Cover game={summary.game} class="thumbnail" />
              <b>{gameTitle(summary.game)}</b>
              {you && <Emblem colour={colourOf(you)} />}
              {you?.name}
            </div>
          );
        })}
        <GoldButton onClick={take}>{t("receive.yes", { count })}</GoldButton>
      </div>
    </Page>
  );
}
