import type { ComponentChildren } from "preact";
import type { SummaryOut } from "../../generated/wire";
import { classes } from "../../ui/classes";
import { Emblem } from "../../ui/Emblem";
import { Icon } from "../../ui/Icon";
import { language, listOf, t } from "../../ui/i18n";
import { gameTitle } from "../games";
import { colourOf, hostName, nameOf } from "../players";
import { paths } from "../router";
import { Cover } from "../shell/Cover";

interface Props {
  summary: SummaryOut;
  href: string;
  action?: string;
  whose?: string | false;
  /** After the status. */
  children?: ComponentChildren;
}

export function TableCard({ summary, href, action, whose, children }: Props) {
  const { game, seats, your_turn: yours } = summary;
  return (
    <li>
      <a class={classes("table-card", yours && "table-card-yours")} href={href}>
        <Cover game={game} class="table-card-cover" />
        <div class="table-card-text">
          <CardTitle summary={summary} />
          <p>
            {whose && <span class="muted">{whose} · </span>}
            <span class="table-card-status">{statusOf(summary)}</span>
            {children}
          </p>
          <p class="table-card-seats">
            {seats.map((player) => (
              <Emblem key={player.id} colour={colourOf(player)} size={22} label={nameOf(player)} />
            ))}
            <span class="muted one-line" aria-hidden="true">
              {listOf(seats.filter(({ id }) => id !== summary.you).map(nameOf))}
            </span>
          </p>
        </div>
        {yours && <span class="button button-gold">{t("resume")}</span>}
        {action && <span class="button button-plain">{action}</span>}
        {!yours && !action && <Icon name="next" class="muted" />}
      </a>
    </li>
  );
}

export function CardTitle({ summary: { game, rated } }: { summary: SummaryOut }) {
  return (
    <h3>
      {gameTitle(game)} {rated && <span class="chip">{t("rated.short")}</span>}
    </h3>
  );
}

/** Each leads to its replay, if it was played. */
export function FinishedCards({ tables }: { tables: SummaryOut[] }) {
  return (
    <ul class="table-cards">
      {tables.map((summary) => {
        const { id, log_length: events, changed_at: ended } = summary;
        const date = new Date(ended * 1000).toLocaleDateString(language.value, {
          dateStyle: "medium",
        });
        return (
          <TableCard
            key={id}
            summary={summary}
            href={(events > 0 ? paths.replay : paths.table)(id)}
          >
            <span class="muted"> · {date}</span>
          </TableCard>
        );
      })}
    </ul>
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
