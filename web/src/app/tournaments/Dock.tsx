/** Under the thumb: what is happening, and the one thing to do about it. */

import type { ComponentChildren } from "preact";
import type { TournamentOut } from "../../generated/wire";
import { GoldButton } from "../../ui/Button";
import { Countdown } from "../../ui/Countdown";
import { listOf } from "../../ui/i18n";
import { useAction } from "../hooks";
import { paths } from "../router";
import { localTime } from "../server/info";
import { enter, type Part } from "./Entering";
import { ownGames } from "./following";
import { gamesLeft, isOrganiser, ownRank, startRound } from "./powers";
import { nameIn, rich, t } from "./words";

export function Dock(part: Part) {
  const { tournament } = part;
  const { status, standings, you } = tournament;
  const [busy, run] = useAction();
  const games = ownGames(tournament);
  const [game] = games;
  const out = ownRank(tournament)?.out;

  if (game?.table) {
    const rivals = game.people.filter((person) => person !== you);
    const names = listOf(rivals.map((person) => nameIn(tournament, person)));
    const key = game.on_board ? "say.on-board" : games.length > 1 ? "say.games" : "say.game";
    return (
      <Bar say={rich(key, { names, count: games.length, number: game.number })}>
        {!game.on_board && (
          <a
            class="button button-gold"
            href={games.length > 1 ? paths.home : paths.table(game.table)}
          >
            {t(games.length > 1 ? "say.to-games" : "say.to-game")}
          </a>
        )}
      </Bar>
    );
  }
  if (isOrganiser(tournament) && gamesLeft(tournament) === 0) {
    const open = status === "open";
    return (
      <Bar say={open ? t("say.entered", { count: standings.length }) : waitOf(tournament)}>
        <GoldButton pending={busy} onClick={() => run(() => startRound(part))}>
          {t(open ? "start-round.first" : "start-round")}
        </GoldButton>
      </Bar>
    );
  }
  if (out && tournament.knockout_from === null) {
    return (
      <Bar say={t(`say.${out}`)}>
        <GoldButton pending={busy} onClick={() => run(() => enter(part, null))}>
          {t("say.come-back")}
        </GoldButton>
      </Bar>
    );
  }
  return (
    <Bar
      say={
        <>
          {ownNews(tournament)} {waitOf(tournament)}
        </>
      }
    />
  );
}

function Bar({ say, children }: { say: ComponentChildren; children?: ComponentChildren }) {
  return (
    <div class="dock lobby-dock">
      <div class="action-bar action-bar-compact">
        <p class="action-say">{say}</p>
        <div class="action-buttons">{children}</div>
      </div>
    </div>
  );
}

function ownNews(tournament: TournamentOut): string {
  const { status, rounds, you, knockout_from: from } = tournament;
  if (you === null || !ownRank(tournament)) return "";
  if (status === "open") return t("say.you-are-in");
  const game = rounds.at(-1)?.find(({ people }) => people.includes(you));
  if (game) return game.table ? "" : t("say.bye");
  return from === null && tournament.entries_open ? t("say.next-round") : "";
}

export function waitOf(tournament: TournamentOut): ComponentChildren {
  const { status, next_at: at, organiser } = tournament;
  const count = gamesLeft(tournament);
  if (count > 0) return t("say.games-left", { count });
  if (at !== null) return rich("say.countdown", { time: <Countdown deadline={localTime(at)} /> });
  if (status === "playing" && isOrganiser(tournament)) return t("say.round-over");
  return rich(status === "open" ? "say.wait-start" : "say.wait-round", { name: organiser?.name });
}
