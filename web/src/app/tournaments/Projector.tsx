/** The tournament for a whole room: large, with nothing to touch, and long lists shown in turn. */

import type { ComponentChildren } from "preact";
import type { TournamentOut } from "../../generated/wire";
import { Icon } from "../../ui/Icon";
import { useRefresh } from "../hooks";
import { paths } from "../router";
import { Loading, Problem, useTitle } from "../shell/Page";
import { QrCode } from "../shell/ShareLink";
import { waitOf } from "./Dock";
import { inviteLink } from "./Entering";
import { useTournament } from "./following";
import { Bracket, GameCard } from "./Games";
import { Entrants, Podium, Standings } from "./Standings";
import { progressOf, t } from "./words";

const PAGE_SECONDS = 10;
const RANKS_A_PAGE = 16;
const ENTRANTS_A_PAGE = 48;
/** A game takes a line for each seat, and about one more. */
const LINES_A_COLUMN = 18;
const COLUMNS = 3;

export function Projector({ id }: { id: string }) {
  const { tournament: own, error } = useTournament(id);
  const turn = useRefresh(PAGE_SECONDS);
  useTitle(own?.name);
  if (!own) return error ? <Problem message={error.message} /> : <Loading />;

  const tournament = { ...own, you: null };
  const { status, standings } = tournament;
  const link = inviteLink(tournament);
  const gathering = tournament.rounds.length === 0;
  return (
    <main class="projector wood">
      <header>
        <div>
          <h1 class="one-line">{tournament.name}</h1>
          <p>
            <b>{progressOf(tournament)}</b>
            {status !== "over" && <> · {error ? t("offline") : waitOf(tournament)}</>}
          </p>
        </div>
        {link && !gathering && <QrCode text={link} />}
        <a
          class="button button-quiet button-square"
          href={paths.tournament(id)}
          aria-label={t("close")}
        >
          <Icon name="close" />
        </a>
      </header>
      {gathering ? (
        <>
          <Paged items={standings} size={ENTRANTS_A_PAGE} turn={turn}>
            {(ranks) => (
              <>
                <h2>
                  {t("entrants")} <small class="muted">{standings.length}</small>
                </h2>
                <Entrants tournament={tournament} ranks={ranks} />
              </>
            )}
          </Paged>
          {link && (
            <section class="panel projector-invite">
              <QrCode text={link} />
              <h2>{t("projector.scan")}</h2>
            </section>
          )}
        </>
      ) : (
        <>
          <Play tournament={tournament} turn={turn} />
          <Paged items={standings} size={RANKS_A_PAGE} turn={turn}>
            {(ranks) => <Standings tournament={tournament} ranks={ranks} />}
          </Paged>
        </>
      )}
    </main>
  );
}

function Play({ tournament, turn }: { tournament: TournamentOut; turn: number }) {
  const { status, rounds, bracket, players, knockout_from: from } = tournament;
  if (status === "over") return <Podium tournament={tournament} />;
  const round = rounds.length - 1;
  const rows = Math.floor(LINES_A_COLUMN / (players + 1));
  const first = bracket.findIndex((games) => games <= rows);
  if (from !== null && round - from >= first) {
    return (
      <section class="panel">
        <Bracket tournament={tournament} first={first} />
      </section>
    );
  }
  return (
    <Paged items={rounds[round] ?? []} size={rows * COLUMNS} turn={turn}>
      {(games) => (
        <ul class="games" data-few={games.length <= rows || undefined}>
          {games.map((game) => (
            <li key={game.number}>
              <GameCard tournament={tournament} round={round} game={game} />
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}

interface PagedProps<T> {
  items: T[];
  size: number;
  turn: number;
  children(page: T[]): ComponentChildren;
}

function Paged<T>({ items, size, turn, children }: PagedProps<T>) {
  const pages = Math.max(Math.ceil(items.length / size), 1);
  const page = turn % pages;
  return (
    <section class="panel">
      {children(items.slice(page * size, (page + 1) * size))}
      {pages > 1 && <p class="projector-page muted">{`${page + 1} / ${pages}`}</p>}
    </section>
  );
}
