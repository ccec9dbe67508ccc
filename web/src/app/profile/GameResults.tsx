/** How someone has fared at one game. */

import { useState } from "preact/hooks";
import type { CareerOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { figure, t } from "../../ui/i18n";
import { gameTitle } from "../games";
import { PersonName } from "../person/PersonName";
import { paths } from "../router";
import { Cover } from "../shell/Cover";
import { levelName } from "../shell/levels";
import { ratingText } from "../table/ratings";
import { RatingChart } from "./RatingChart";

const FIRST_SHOWN = 6;

export function GameResults({ results }: { results: CareerOut }) {
  const { game, played, won, rating, history, opponents } = results;
  return (
    <section class="panel game-results" data-game={game}>
      <div class="game-results-head">
        <Cover game={game} class="table-card-cover" />
        <div>
          <h3>{gameTitle(game)}</h3>
          <p class="muted">{t("profile.results", { played, won })}</p>
        </div>
        {rating && (
          <a class="game-rating" href={paths.ladder(game)}>
            <b>{ratingText(rating.rating, rating.provisional)}</b>
            <small class="muted">{t(rating.provisional ? "provisional" : "rating")}</small>
          </a>
        )}
      </div>
      {history.length > 1 && <RatingChart history={history} />}
      {opponents.length > 0 && <Opponents opponents={opponents} />}
    </section>
  );
}

function Opponents({ opponents }: Pick<CareerOut, "opponents">) {
  const [all, setAll] = useState(opponents.length <= FIRST_SHOWN + 1);
  return (
    <div>
      <table class="figures">
        <thead>
          <tr>
            <th class="figures-name">{t("profile.against")}</th>
            <th>{t("profile.won")}</th>
            <th>{t("profile.drawn")}</th>
            <th>{t("profile.lost")}</th>
          </tr>
        </thead>
        <tbody>
          {opponents.slice(0, all ? undefined : FIRST_SHOWN).map((rival, row) => (
            <tr key={row}>
              <td class="figures-name">
                {rival.bot ? (
                  <>
                    <Icon name="bot" class="muted" />{" "}
                    {t("profile.bot", { level: levelName(rival.bot ?? "") })}
                  </>
                ) : (
                  <PersonName name={rival.name || t("profile.nameless")} person={rival.person} />
                )}
              </td>
              <td class={rival.won > 0 ? "gain" : "muted"}>{figure(rival.won)}</td>
              <td class="muted">{figure(rival.drawn)}</td>
              <td class={rival.lost > 0 ? "loss" : "muted"}>{figure(rival.lost)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!all && (
        <Button look="quiet" icon="down" onClick={() => setAll(true)}>
          {t("show-more")}
        </Button>
      )}
    </div>
  );
}
