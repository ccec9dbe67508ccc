/** The mistakes that reviews found in the visitor's own games, until they have found better. */

import type { ExerciseOut, PracticeOut } from "../../generated/wire";
import { t } from "../../ui/i18n";
import { gameTitle } from "../games";
import { useLoaded } from "../hooks";
import { paths } from "../router";
import { request } from "../server/api";
import { me } from "../server/info";
import { Cover } from "../shell/Cover";
import { Section } from "../shell/Page";

export function Practice() {
  const person = me.value?.id;
  const { value: games = [] } = useLoaded(
    async () => (person ? (await request<PracticeOut>("GET", "api/me/practice")).games : []),
    [person],
  );
  const names = [...new Set(games.map(({ game }) => game))];
  if (names.length === 0) return null;
  return (
    <Section title={t("practice")} aside={t("practice.aside")}>
      <ul class="table-cards">
        {names.map((name) => (
          <PracticeCard key={name} tables={games.filter(({ game }) => game === name)} />
        ))}
      </ul>
    </Section>
  );
}

/** It opens the latest table, which leads on to the others. */
function PracticeCard({ tables }: { tables: ExerciseOut[] }) {
  const [latest] = tables;
  if (!latest) return null;
  const count = tables.flatMap(({ frames }) => frames).length;
  return (
    <li>
      <a class="table-card practice-card" href={paths.practice(latest.table)}>
        <Cover game={latest.game} class="table-card-cover" />
        <div class="table-card-text">
          <h3>{gameTitle(latest.game)}</h3>
          <p>{t("practice.count", { count })}</p>
        </div>
        <span class="button button-plain">{t("practice.begin")}</span>
      </a>
    </li>
  );
}
