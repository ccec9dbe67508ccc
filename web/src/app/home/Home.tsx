import { useState } from "preact/hooks";
import type { GameOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { t } from "../../ui/i18n";
import { gameTitle, hasScreen } from "../games";
import { useAction } from "../hooks";
import { paths } from "../router";
import { me, server } from "../server/info";
import { moveDelayed } from "../server/moves";
import { Cover } from "../shell/Cover";
import { LevelField } from "../shell/LevelField";
import { Page, Section } from "../shell/Page";
import { Notice } from "../table/Notices";
import { AddressHasChanged } from "../table/TemporaryAddress";
import { OwnTournaments } from "../tournaments/TournamentCards";
import { NewTable } from "./NewTable";
import { OpenRecord } from "./OpenRecord";
import { playAgainstBots, usualLevel } from "./opening";
import { PasteLink } from "./PasteLink";
import { Practice } from "./Practice";
import { ListedTables, OwnTables } from "./Tables";

export function Home() {
  const [chosen, setChosen] = useState<GameOut | null>(null);
  const games = server().games.filter(({ name }) => hasScreen(name));
  return (
    <Page
      status={<span class="top-status wide-only">{t("tagline")}</span>}
      class="home"
      corner={<Whoever />}
      menu={() => <LevelField label={t("bot-level.next")} value={usualLevel()} />}
    >
      {moveDelayed.value && <Notice name="offline" icon="warning" text={t("offline-move")} />}
      <AddressHasChanged />
      <OwnTables />
      <OwnTournaments />
      <Section
        title={t("open-table")}
        aside={t(me.value?.member ? "open-table.aside-member" : "open-table.aside")}
      >
        <ul class="boxes">
          {games.map((game) => (
            <GameBox key={game.name} game={game} onOpen={() => setChosen(game)} />
          ))}
        </ul>
      </Section>
      <Practice />
      <ListedTables />
      <div class="row home-foot">
        <a class="button button-quiet" href={paths.ladder()}>
          <Icon name="trophy" /> {t("ladder")}
        </a>
        <a class="button button-quiet" href={paths.newTournament}>
          <Icon name="crown" /> {t("tournaments.organise")}
        </a>
        <PasteLink />
        <OpenRecord />
        <a class="button button-quiet" href={paths.credits}>
          {t("credits")}
        </a>
      </div>
      {chosen && <NewTable game={chosen} onClose={() => setChosen(null)} />}
    </Page>
  );
}

function Whoever() {
  const person = me.value;
  return (
    <a class="button button-quiet top-person" href={person ? paths.account : paths.signIn()}>
      <Icon name={person?.member ? "member" : "person"} />
      <bdi class="one-line">{person?.name ?? t("sign-in")}</bdi>
    </a>
  );
}

function GameBox({ game, onOpen }: { game: GameOut; onOpen(): void }) {
  const { name, least, most } = game;
  const [busy, run] = useAction();
  return (
    <li class="box" data-game={name}>
      <Cover game={name} class="box-cover" />
      <div class="box-text">
        <h3>{gameTitle(name)}</h3>
        <p class="box-tagline wide-only">{t(`game-${name}.tagline`)}</p>
        <p class="box-facts">
          <span>
            <Icon name="person" label={t("players")} /> {t("player-range", { least, most })}
          </span>
          <span>
            <Icon name="clock" /> {t(`game-${name}.length`)}
          </span>
        </p>
        <div class="box-buttons">
          <Button pending={busy} onClick={() => run(() => playAgainstBots(game))}>
            {t("against-bots")}
          </Button>
          <Button look="light" class="box-open" onClick={onOpen}>
            {t("with-friends")}
          </Button>
        </div>
      </div>
    </li>
  );
}
