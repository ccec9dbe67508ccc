/** The home page's lists of tables: this browser's own, and those that their hosts have listed. */

import type { ComponentChildren } from "preact";
import type { SummariesOut, SummaryOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Emblem } from "../../ui/Emblem";
import { More } from "../../ui/Fields";
import { Icon } from "../../ui/Icon";
import { listOf, t } from "../../ui/i18n";
import { password } from "../device/preferences";
import { heldSeats, lastLooks } from "../device/seats";
import { gameTitle, loadGame } from "../games";
import { useLoaded, useRefresh } from "../hooks";
import { colourOf, hostName, nameOf } from "../players";
import { paths } from "../router";
import { isRefusal, request, tablePath } from "../server/api";
import { server } from "../server/info";
import type { Table } from "../server/session";
import { fetchSummaries, type SeatSummary } from "../server/summaries";
import { Cover } from "../shell/Cover";
import { Section, useTitle } from "../shell/Page";
import { withPassword } from "../shell/questions";
import { complain } from "../shell/toasts";

const REFRESH_SECONDS = 15;
const MOST_FINISHED = 30;

/** One seat for each table: those where it is your turn first, then the latest to change. */
function inOrder(seats: SeatSummary[]): SeatSummary[] {
  const sorted = seats.toSorted(
    ({ summary: one }, { summary: other }) =>
      Number(other.your_turn) - Number(one.your_turn) || other.changed_at - one.changed_at,
  );
  return sorted.filter((seat) => seat === sorted.find(({ table }) => table === seat.table));
}

/** A game that ended while its player was away stays in sight until they have seen the end. */
function isCurrent({ token, summary }: SeatSummary): boolean {
  const seen = lastLooks.value[token]?.events ?? summary.log_length;
  return summary.status !== "over" || seen < summary.log_length;
}

export function OwnTables() {
  const refresh = useRefresh(REFRESH_SECONDS);
  const { value, error } = useLoaded(fetchSummaries, [refresh, heldSeats.value.length]);
  const seats = inOrder(value ?? []);
  const current = seats.filter(isCurrent);
  const finished = seats.filter((seat) => !isCurrent(seat)).slice(0, MOST_FINISHED);
  const turns = current.filter(({ summary }) => summary.your_turn).length;
  useTitle(turns > 0 && `● ${t("your-turn")} (${turns})`);

  if (seats.length === 0 && !error) return null;
  const cards = (some: SeatSummary[]) => (
    <ul class="table-cards">
      {some.map((seat) => (
        <TableCard key={seat.table} summary={seat.summary} href={paths.table(seat.table)}>
          {seat.summary.your_turn && <Progress seat={seat} />}
        </TableCard>
      ))}
    </ul>
  );
  return (
    <Section title={t("your-tables")}>
      {error && <p class="field loss">{error.message}</p>}
      {cards(current)}
      {finished.length > 0 && (
        <More title={t("finished-tables", { count: finished.length })}>{cards(finished)}</More>
      )}
    </Section>
  );
}

/** How far the game has come. Asking also fetches the code of a game that is about to be opened. */
function Progress({ seat: { table, token, summary } }: { seat: SeatSummary }) {
  const { value } = useLoaded(
    () => Promise.all([loadGame(summary.game), request<Table>("GET", tablePath(table), { token })]),
    [summary.version],
  );
  const [module, { view }] = value ?? [null, { view: null }];
  return module && view && <span class="muted wide-only"> · {module.progress(view)}</span>;
}

export function ListedTables() {
  const refresh = useRefresh(REFRESH_SECONDS);
  const fetchListed = () => request<SummariesOut>("GET", "api/tables");
  const withoutPassword = server().password && !password.value;
  const { value, error } = useLoaded(
    async () => (withoutPassword ? undefined : fetchListed()),
    [refresh, password.value],
  );

  if (withoutPassword || isRefusal(error, "password_needed", "bad_password")) {
    return (
      <Section title={t("listed-tables")}>
        <Button icon="lock" onClick={() => withPassword(fetchListed).catch(complain)}>
          {t("listed-tables.unlock")}
        </Button>
      </Section>
    );
  }
  const others = value?.tables.filter(
    ({ id }) => !heldSeats.value.some(({ table }) => table === id),
  );
  if (!others?.length) return null;
  return (
    <Section title={t("listed-tables")}>
      <ul class="table-cards">
        {others.map((summary) => (
          <TableCard
            key={summary.id}
            summary={summary}
            href={
              summary.invite ? paths.invite(summary.id, summary.invite) : paths.table(summary.id)
            }
            action={t(summary.invite ? "listed-tables.join" : "listed-tables.watch")}
            whose={summary.status !== "open" && t("table-of", { host: hostName(summary) })}
          />
        ))}
      </ul>
    </Section>
  );
}

interface CardProps {
  summary: SummaryOut;
  href: string;
  action?: string;
  whose?: string | false;
  /** After the status. */
  children?: ComponentChildren;
}

function TableCard({ summary, href, action, whose, children }: CardProps) {
  const { game, seats, your_turn: yours } = summary;
  return (
    <li>
      <a class={classes("table-card", yours && "table-card-yours")} href={href}>
        <Cover game={game} class="table-card-cover" />
        <div class="table-card-text">
          <h3>{gameTitle(game)}</h3>
          <p>
            {whose && <span class="muted">{whose} · </span>}
            <span class="table-card-status">{statusOf(summary)}</span>
            {children}
          </p>
          <p class="table-card-seats">
            {seats.map((player) => (
              <Emblem key={player.id} colour={colourOf(player)} size={22} label={nameOf(player)} />
            ))}
          </p>
        </div>
        {yours && <span class="button button-gold">{t("resume")}</span>}
        {action && <span class="button button-plain">{action}</span>}
        {!yours && !action && <Icon name="next" class="muted" />}
      </a>
    </li>
  );
}

function statusOf(summary: SummaryOut): string {
  const { status, seats, players, winners, seat } = summary;
  if (summary.your_turn) return t("your-turn");
  if (summary.closed) return t("table-closed.short");
  if (status === "open") {
    return t("seats-taken", { host: hostName(summary), taken: seats.length, players });
  }
  const named = seats.filter((player, index) => player.to_act || winners.includes(index));
  const facts = { names: listOf(named.map(nameOf)), count: named.length };
  if (named.length === 0 && status === "playing") return t("under-way");
  if (status === "playing") return t("turn-of", facts);
  return t("verdict", { ...facts, you: seat !== null && winners.includes(seat) });
}
