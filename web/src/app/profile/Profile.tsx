import { useState } from "preact/hooks";
import type { GameOut, ProfileOut, SummariesOut, SummaryOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { gameTitle, hasScreen } from "../games";
import { NewTable } from "../home/NewTable";
import { FinishedCards } from "../home/TableCard";
import { useAction, useLoaded } from "../hooks";
import { fetchOpponents } from "../lobby/Challenges";
import { PersonName } from "../person/PersonName";
import { paths } from "../router";
import { request } from "../server/api";
import { admitted, me, server } from "../server/info";
import { Cover } from "../shell/Cover";
import { Loading, Page, Section, useTitle } from "../shell/Page";
import { TournamentCards } from "../tournaments/TournamentCards";
import { GameResults } from "./GameResults";
import { Refused } from "./Refused";
import "./profile.css";

/** A full page of finished games, after which there may be more. */
const PAGE = 20;

export function Profile({ id }: { id: string }) {
  const path = `api/people/${encodeURIComponent(id)}`;
  const { value: person, error } = useLoaded(
    () => request<ProfileOut>("GET", path),
    [admitted.value],
  );
  useTitle(person?.name);
  if (error) return <Refused error={error} />;
  if (!person) return <Loading />;
  const played = person.games.reduce((sum, game) => sum + game.played, 0);
  return (
    <Page title={t("profile")} class="profile">
      <header class="profile-head">
        <div>
          <h2>
            <PersonName name={person.name} member={person.member} />
          </h2>
          <p class="muted">
            {t(person.member ? "member" : "guest")} · {t("profile.played", { count: played })}
          </p>
        </div>
        {id === me.value?.id ? (
          <a class="button button-plain" href={paths.account}>
            {t("account")}
          </a>
        ) : (
          me.value && <Challenge rival={person} />
        )}
      </header>
      {person.games.map((results) => (
        <GameResults key={results.game} results={results} />
      ))}
      {person.tournaments.length > 0 && (
        <Section title={t("tournaments")}>
          <TournamentCards tournaments={person.tournaments} />
        </Section>
      )}
      <History path={`${path}/tables`} />
    </Page>
  );
}

function Challenge({ rival }: { rival: ProfileOut }) {
  const { value: opponents } = useLoaded(fetchOpponents, []);
  const [game, setGame] = useState<GameOut | "asked" | null>(null);
  const close = () => setGame(null);
  if (!opponents?.some(({ id }) => id === rival.id)) return null;
  const games = server().games.filter(({ name }) => hasScreen(name));
  return (
    <>
      <Button look="gold" onClick={() => setGame("asked")}>
        {t("challenge")}
      </Button>
      {game === "asked" && (
        <Sheet title={t("challenge.named", { name: rival.name })} onClose={close}>
          {games.map((each) => (
            <button key={each.name} type="button" class="menu-item" onClick={() => setGame(each)}>
              <Cover game={each.name} class="thumbnail" />
              {gameTitle(each.name)}
            </button>
          ))}
        </Sheet>
      )}
      {game && game !== "asked" && <NewTable game={game} rival={rival} onClose={close} />}
    </>
  );
}

/** The finished games that the visitor may see, the latest first. */
function History({ path }: { path: string }) {
  const { value: first, error } = useLoaded(() => request<SummariesOut>("GET", path), []);
  const [later, setLater] = useState<SummaryOut[][]>([]);
  const [busy, run] = useAction();
  if (error) return <p class="loss">{error.message}</p>;
  if (!first?.tables.length) return null;
  const tables = [...first.tables, ...later.flat()];
  const more = (later.at(-1) ?? first.tables).length >= PAGE;

  async function showMore() {
    const page = await request<SummariesOut>("GET", `${path}?before=${tables.at(-1)?.id}`);
    setLater([...later, page.tables]);
  }

  return (
    <Section title={t("finished-tables")}>
      <FinishedCards tables={tables} />
      {more && (
        <Button class="profile-more" pending={busy} onClick={() => run(showMore)}>
          {t("show-more")}
        </Button>
      )}
    </Section>
  );
}
