import { useState } from "preact/hooks";
import type { GameOut, NewTournamentOut } from "../../generated/wire";
import { Button, GoldButton } from "../../ui/Button";
import { Choice, More, Toggle } from "../../ui/Fields";
import type { Options } from "../../ui/game";
import { gameTitle, hasScreen, loadGame } from "../games";
import { useAction, useLoaded } from "../hooks";
import { ClockField } from "../lobby/ClockField";
import { SeatCountField, unusual } from "../lobby/Settings";
import { paths, redirect } from "../router";
import { newKey, request } from "../server/api";
import { insist } from "../server/errands";
import { gameInfo, me, server } from "../server/info";
import { Page, useTitle } from "../shell/Page";
import { withPassword } from "../shell/questions";
import { MembersOnly } from "./Entering";
import { AutomaticField, SwissFields } from "./PlanFields";
import {
  FORMATS,
  type Format,
  hasKnockout,
  isForTwo,
  isWorldChampionship,
  type Setup,
  USUAL,
  WORLD_CHAMPIONSHIP,
  wishOf,
  withFormat,
  withGame,
} from "./setup";
import { t } from "./words";

const LONGEST_TITLE = 80;

export function NewTournament() {
  const [setup, setSetup] = useState(USUAL);
  const game = gameInfo(setup.game);
  useTitle(t("new-tournament"));
  return (
    <Page title={t("new-tournament")} game={setup.game} class="tournament-form">
      {me.value?.member && game ? (
        <Form game={game} setup={setup} onChange={setSetup} />
      ) : (
        <section class="panel">
          <MembersOnly text={t("new-tournament.members")} />
        </section>
      )}
    </Page>
  );
}

function Form(props: { game: GameOut; setup: Setup; onChange(next: Setup): void }) {
  const { game, setup, onChange } = props;
  const [name, setName] = useState("");
  const [busy, run] = useAction();
  const { value: loaded } = useLoaded(
    async () => ({ name: game.name, module: await loadGame(game.name) }),
    [game.name],
  );
  const module = loaded?.name === game.name ? loaded.module : undefined;
  const { players, format } = setup;
  const options = { ...game.defaults[players], ...game.needs[players], ...setup.chosen };
  const change = (changes: Partial<Setup>) => onChange({ ...setup, ...changes });
  const usualName = t("new-tournament.name-for", { game: gameTitle(game.name) });

  function seating(count: number, changes: Options = {}): Pick<Setup, "players" | "chosen"> {
    const followed = count === players ? {} : module?.followSeats?.(options, players, count);
    const wanted = { ...setup.chosen, ...followed, ...changes };
    return { players: count, chosen: unusual(game.name, wanted, count) };
  }

  function chooseFormat(next: Format) {
    onChange({ ...withFormat(setup, next), ...(isForTwo(next) && seating(2)) });
  }

  async function create() {
    const sending = { body: wishOf(name.trim() || usualName, setup, game), key: newKey() };
    const send = () => request<NewTournamentOut>("POST", "api/tournaments", sending);
    redirect(paths.tournament((await withPassword(() => insist(send))).id));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) run(create);
      }}
    >
      {module?.Art && <module.Art />}
      <div class="tournament-form-columns">
        <section class="panel">
          <label class="field field-text">
            <b>{t("new-tournament.name")}</b>
            <input
              class="input"
              maxLength={LONGEST_TITLE}
              placeholder={usualName}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          <Choice
            label={t("new-tournament.game")}
            value={game.name}
            choices={server()
              .games.filter((each) => hasScreen(each.name))
              .map((each) => ({ value: each.name, label: gameTitle(each.name) }))}
            onChange={(next) => onChange(withGame(setup, gameInfo(next) ?? game))}
          />
          {game.name === WORLD_CHAMPIONSHIP.game && (
            <div class="field field-text preset">
              <Button
                icon="trophy"
                pressed={isWorldChampionship(setup)}
                onClick={() => change(WORLD_CHAMPIONSHIP)}
              >
                {t("world-championship")}
              </Button>
              <small>{t("world-championship.help")}</small>
            </div>
          )}
          <Choice
            label={t("system")}
            help={t(`system-${format}.help`)}
            value={format}
            choices={FORMATS.filter((each) => game.least <= 2 || !isForTwo(each)).map((each) => ({
              value: each,
              label: t(`system-${each}`),
            }))}
            onChange={chooseFormat}
          />
          {format === "swiss" && <SwissFields {...setup} least={game.least} onChange={change} />}
          {hasKnockout(setup) && (
            <Choice
              label={t("tie")}
              value={setup.tie}
              choices={(["better_seed", "later_seat"] as const).map((tie) => ({
                value: tie,
                label: t(`tie.${tie}`),
              }))}
              onChange={(tie) => change({ tie })}
            />
          )}
        </section>
        <section class="panel">
          {!isForTwo(format) && (
            <SeatCountField
              label={t("seats-a-table")}
              game={game}
              value={players}
              onChange={(count) => change(seating(count))}
            />
          )}
          <ClockField inTournament value={setup.timing} onChange={(timing) => change({ timing })} />
          <Toggle
            label={t("rated")}
            help={t("new-tournament.rated")}
            value={setup.rated}
            onChange={(rated) => change({ rated, undo: setup.undo && !rated })}
          />
          <Toggle
            label={t("terms.allow-undo")}
            value={setup.undo}
            onChange={(undo) => change({ undo })}
          />
          {format !== "league" && (
            <AutomaticField
              value={setup.automatic}
              onChange={(automatic) => change({ automatic })}
            />
          )}
          <More title={t("options")}>
            {module && (
              <module.OptionsForm
                options={options}
                players={players}
                needed={game.needs[players] ?? {}}
                onChange={(changes) => change(seating(players, changes))}
              />
            )}
          </More>
        </section>
      </div>
      <GoldButton submit pending={busy}>
        {t("new-tournament.yes")}
      </GoldButton>
    </form>
  );
}
