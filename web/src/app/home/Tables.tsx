/** The home page's lists of tables: the visitor's own, and those that their hosts have listed. */

import { useState } from "preact/hooks";
import type { SummariesOut, SummaryOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { More } from "../../ui/Fields";
import { rich, t } from "../../ui/i18n";
import { lastLook } from "../device/looks";
import { loadGame } from "../games";
import { useAction, useLoaded, useRefresh } from "../hooks";
import { dropChallenge } from "../lobby/Challenges";
import { describeTerms } from "../lobby/Terms";
import { hostName } from "../players";
import { go, paths } from "../router";
import { isRefusal, request, tablePath } from "../server/api";
import { admitted, me } from "../server/info";
import type { Table } from "../server/session";
import { fetchOwnTables } from "../server/summaries";
import { Cover } from "../shell/Cover";
import { Section, useTitle } from "../shell/Page";
import { askAdmission } from "../shell/questions";
import { complain } from "../shell/toasts";
import { takeSeat } from "../table/powers";
import { CardTitle, FinishedCards, TableCard } from "./TableCard";

const REFRESH_SECONDS = 15;

/** A game that ended while its player was away stays in sight until they have seen the end. */
function isCurrent({ id, you, status, log_length: events }: SummaryOut): boolean {
  return status !== "over" || (lastLook(id, you)?.events ?? events) < events;
}

function isChallenge({ you, status }: SummaryOut): boolean {
  return you === null && status === "open";
}

export function OwnTables() {
  const refresh = useRefresh(REFRESH_SECONDS);
  const [answers, setAnswers] = useState(0);
  const person = me.value?.id;
  const { value: tables = [], error } = useLoaded(fetchOwnTables, [refresh, answers, person]);
  const finished = tables.filter((summary) => !isCurrent(summary));
  const turns = tables.filter(({ your_turn }) => your_turn).length;
  useTitle(turns > 0 && `● ${t("your-turn")} (${turns})`);

  if (!person || (tables.length === 0 && !error)) return null;
  return (
    <Section title={t("your-tables")}>
      {error && <p class="field loss">{error.message}</p>}
      <ul class="table-cards">
        {tables.filter(isCurrent).map((summary) =>
          isChallenge(summary) ? (
            <ChallengeCard
              key={summary.id}
              summary={summary}
              person={person}
              onAnswer={() => setAnswers(answers + 1)}
            />
          ) : (
            <TableCard key={summary.id} summary={summary} href={paths.table(summary.id)}>
              {summary.your_turn && <Progress summary={summary} />}
            </TableCard>
          ),
        )}
      </ul>
      {finished.length > 0 && (
        <More title={t("finished-tables")}>
          <FinishedCards tables={finished} />
          <a class="button button-quiet home-all-games" href={paths.profile(person)}>
            {t("finished-tables.all")}
          </a>
        </More>
      )}
    </Section>
  );
}

/** How far the game has come. Asking also fetches the code of a game that is about to be opened. */
function Progress({ summary }: { summary: SummaryOut }) {
  const { value } = useLoaded(
    () => Promise.all([loadGame(summary.game), request<Table>("GET", tablePath(summary.id))]),
    [summary.version],
  );
  const [module, { view }] = value ?? [null, { view: null }];
  return module && view && <span class="muted wide-only"> · {module.progress(view)}</span>;
}

function ChallengeCard(props: { summary: SummaryOut; person: string; onAnswer(): void }) {
  const { summary, person, onAnswer } = props;
  const { id, invite, game } = summary;
  const [accepting, runAccept] = useAction();
  const [declining, runDecline] = useAction();

  async function accept() {
    await takeSeat(summary, invite).finally(onAnswer);
    go(paths.table(id));
  }

  return (
    <li class="table-card table-card-challenge">
      <Cover game={game} class="table-card-cover" />
      <a class="table-card-text" href={paths.invite(id, invite ?? "")}>
        <CardTitle summary={summary} />
        <p>{rich("challenge.from", { host: hostName(summary) })}</p>
        <small class="muted">{describeTerms(summary)}</small>
      </a>
      <div class="row">
        <Button
          pending={declining}
          onClick={() => runDecline(() => dropChallenge(id, person).finally(onAnswer))}
        >
          {t("challenge.decline")}
        </Button>
        <Button look="light" pending={accepting} onClick={() => runAccept(accept)}>
          {t("challenge.accept")}
        </Button>
      </div>
    </li>
  );
}

export function ListedTables() {
  const refresh = useRefresh(REFRESH_SECONDS);
  const { value, error } = useLoaded(
    async () => (admitted.value ? request<SummariesOut>("GET", "api/tables") : undefined),
    [refresh, admitted.value],
  );

  if (!admitted.value || isRefusal(error, "password_needed", "bad_password")) {
    return (
      <Section title={t("listed-tables")}>
        <Button icon="lock" onClick={() => askAdmission().catch(complain)}>
          {t("listed-tables.unlock")}
        </Button>
      </Section>
    );
  }
  const others = value?.tables.filter(
    ({ seats }) => !seats.some(({ person }) => person === me.value?.id),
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
