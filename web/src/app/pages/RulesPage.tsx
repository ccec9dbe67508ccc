import { t } from "../../ui/i18n";
import { gameTitle, loadGame } from "../games";
import { useLoaded } from "../hooks";
import { Page, useTitle } from "../shell/Page";
import { RulesOf } from "../shell/Rules";

export function RulesPage({ game }: { game: string }) {
  const title = t("rules-of", { game: gameTitle(game) });
  const Art = useLoaded(() => loadGame(game), [game]).value?.Art;
  useTitle(title);
  return (
    <Page title={title} class="page-reading">
      {Art && <Art />}
      <article class="document parchment">
        <RulesOf game={game} />
      </article>
    </Page>
  );
}
