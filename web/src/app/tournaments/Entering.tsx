/** What a tournament is, and the ways into it. */

import type { TournamentOut } from "../../generated/wire";
import { GoldButton } from "../../ui/Button";
import { More } from "../../ui/Fields";
import { playerName } from "../device/preferences";
import { gameTitle, loadGame } from "../games";
import { useAction, useLoaded } from "../hooks";
import { describeTiming } from "../lobby/ClockField";
import { ensurePerson } from "../person/me";
import { nameOrDefault } from "../players";
import { paths } from "../router";
import { request } from "../server/api";
import { insist } from "../server/errands";
import { gameInfo, linkTo, me } from "../server/info";
import { Cover } from "../shell/Cover";
import { AlertsToggle } from "../shell/Menu";
import { OwnNameField } from "../shell/NameField";
import { tournamentPath } from "./following";
import { rich, t } from "./words";

export interface Part {
  tournament: TournamentOut;
  reload(): Promise<void>;
}

export async function enter({ tournament, reload }: Part, invite: string | null): Promise<void> {
  const path = tournamentPath(tournament.id, "/entrants");
  await insist(() => request("POST", path, { body: { invite } }));
  await reload();
}

export function MembersOnly({ text }: { text: string }) {
  return (
    <div class="stack">
      <p>{text}</p>
      <a class="button button-gold" href={paths.becomeMember(location.hash)}>
        {t("members-only.join")}
      </a>
      <a class="button button-plain" href={paths.signIn(location.hash)}>
        {t("sign-in")}
      </a>
    </div>
  );
}

/** Entering takes a tap, so that a chat app's preview of the link enters nobody. */
export function Join({ invite, ...part }: Part & { invite: string }) {
  const { name, game, rated, standings, status } = part.tournament;
  const [busy, run] = useAction();

  async function join() {
    await ensurePerson(nameOrDefault(playerName.value, standings.length));
    await enter(part, invite);
  }

  return (
    <form
      class="panel stack tournament-join"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) run(join);
      }}
    >
      <div class="row join-head">
        <Cover game={game} class="table-card-cover" />
        <p>{rich(status === "open" ? "enter" : "enter.late", { name, game: gameTitle(game) })}</p>
      </div>
      {rated && !me.value?.member ? (
        <MembersOnly text={t("members-only")} />
      ) : (
        <>
          <OwnNameField seatsTaken={standings.length} />
          <GoldButton submit pending={busy}>
            {t("enter.yes")}
          </GoldButton>
          {!me.value && (
            <a class="button button-quiet muted" href={paths.signIn(location.hash)}>
              {t("sign-in.already")}
            </a>
          )}
        </>
      )}
    </form>
  );
}

export function inviteLink({ id, invite }: TournamentOut): string | null {
  return invite && linkTo(paths.tournament(id, invite));
}

export function About({ tournament }: { tournament: TournamentOut }) {
  const { game, system, league, planned, top, players, rated, undo, organiser, you } = tournament;
  const knockout = system === "knockout" || top !== null;
  const facts = [
    t("about.tables", { game: gameTitle(game), players }),
    system === "swiss" ? t("about.swiss", { rounds: planned, top }) : null,
    system === "swiss" ? null : t(`system-${league ? "league" : system}.help`),
    knockout && t(`about.${tournament.tie}`),
    describeTiming(tournament, true),
    tournament.move_seconds !== null && t("about.late"),
    t("about.terms", { rated, undo }),
    !league && system !== "knockout" && t("about.no-show"),
    organiser && t("about.organiser", organiser),
  ];
  return (
    <>
      <ul class="tournament-facts">
        {facts.filter(Boolean).map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      <GameOptions tournament={tournament} />
      {tournament.status !== "over" &&
        tournament.standings.some(({ person }) => person === you) && <AlertsToggle />}
    </>
  );
}

export function optionsOf({ game, players, options }: TournamentOut) {
  return { ...gameInfo(game)?.defaults[players], ...options };
}

/** Asking also fetches the game's code before the first round needs it. */
function GameOptions({ tournament }: { tournament: TournamentOut }) {
  const { value: module } = useLoaded(() => loadGame(tournament.game), []);
  if (!module) return null;
  return (
    <More title={t("options")}>
      {module.Art && <module.Art />}
      <fieldset class="set-up" disabled>
        <module.OptionsForm
          options={optionsOf(tournament)}
          players={tournament.players}
          needed={{}}
          onChange={() => {}}
        />
      </fieldset>
    </More>
  );
}
