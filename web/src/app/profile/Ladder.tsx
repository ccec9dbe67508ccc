import type { LadderOut } from "../../generated/wire";
import { classes } from "../../ui/classes";
import { figure, t } from "../../ui/i18n";
import { gameTitle } from "../games";
import { useLoaded } from "../hooks";
import { PersonName } from "../person/PersonName";
import { paths } from "../router";
import { request } from "../server/api";
import { admitted, me, server } from "../server/info";
import { Cover } from "../shell/Cover";
import { Page, useTitle } from "../shell/Page";
import { ratingText } from "../table/ratings";
import { Refused } from "./Refused";
import "./profile.css";

export function Ladder(props: { game: string | undefined }) {
  const { games } = server();
  const game = props.game || (games[0]?.name ?? "");
  const { value, error } = useLoaded(
    () => request<LadderOut>("GET", `api/ratings/${encodeURIComponent(game)}`),
    [admitted.value],
  );
  useTitle(t("ladder"), gameTitle(game));
  if (error) return <Refused error={error} />;
  return (
    <Page title={t("ladder")} class="page-reading">
      <nav class="game-tabs" aria-label={t("ladder.games")}>
        {games.map(({ name }) => (
          <a key={name} href={paths.ladder(name)} aria-current={name === game ? "page" : undefined}>
            <Cover game={name} class="thumbnail" />
            {gameTitle(name)}
          </a>
        ))}
      </nav>
      <section class="panel stack">
        {!value && <p role="status">{t("loading")}</p>}
        {value?.ratings.length === 0 && <p>{t("ladder.empty")}</p>}
        {value && value.ratings.length > 0 && <Rungs ratings={value.ratings} />}
        {value?.ratings.some(({ provisional }) => provisional) && (
          <p class="muted">{t("provisional.help")}</p>
        )}
        {value?.ratings.every(({ person }) => person !== me.value?.id) && (
          <p class="muted">{t("ladder.help")}</p>
        )}
      </section>
    </Page>
  );
}

function Rungs({ ratings }: LadderOut) {
  return (
    <table class="figures ladder">
      <thead>
        <tr>
          <th>{t("ladder.rank")}</th>
          <th class="figures-name">{t("ladder.player")}</th>
          <th>{t("ladder.played")}</th>
          <th>{t("rating")}</th>
        </tr>
      </thead>
      <tbody>
        {ratings.map(({ person, name, rating, games, provisional }, above) => (
          <tr key={person} class={classes(person === me.value?.id && "parchment")}>
            <td class="muted">{figure(above + 1)}</td>
            <td class="figures-name">
              <PersonName name={name} person={person} />
            </td>
            <td class="muted">{figure(games)}</td>
            <td title={provisional ? t("provisional") : undefined}>
              <b>{ratingText(rating, provisional)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
