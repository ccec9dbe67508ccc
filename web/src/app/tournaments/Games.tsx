/** The pairings with their scores: round by round, and as a bracket. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { PairingOut, TournamentOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Choice, More } from "../../ui/Fields";
import { Icon } from "../../ui/Icon";
import { figure, listOf } from "../../ui/i18n";
import { paths } from "../router";
import { nameIn, roundName, t } from "./words";

const MOST_UNFOLDED = 24;

/** A game, by its round's index and its number there. */
export type Edit = (round: number, number: number) => void;

interface Props {
  tournament: TournamentOut;
  /** For the organiser. */
  onEdit?: Edit | undefined;
}

/** The rounds before any knockout. It follows the latest, until another is chosen. */
export function Rounds({ tournament, onEdit }: Props) {
  const rounds = tournament.rounds.slice(0, tournament.knockout_from ?? undefined);
  const [chosen, setChosen] = useState<number | null>(null);
  useEffect(() => setChosen(null), [rounds.length]);
  const index = chosen ?? rounds.length - 1;
  const urgency = (game: PairingOut) =>
    Number(!game.people.includes(tournament.you ?? "")) * 2 +
    Number(tournament.league && game.result !== null);
  const games = (rounds[index] ?? []).toSorted((one, other) => urgency(one) - urgency(other));
  const cards = (some: PairingOut[]) => (
    <ul class="games">
      {some.map((game) => (
        <li key={game.number}>
          <GameCard tournament={tournament} round={index} game={game} onEdit={onEdit} />
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {rounds.length > 1 && (
        <Choice
          label={t("round.label")}
          value={index}
          choices={rounds.map((_, each) => ({ value: each, label: each + 1 }))}
          onChange={setChosen}
        />
      )}
      {cards(games.slice(0, MOST_UNFOLDED))}
      {games.length > MOST_UNFOLDED && (
        <More title={t("games.more", { count: games.length - MOST_UNFOLDED })}>
          {cards(games.slice(MOST_UNFOLDED))}
        </More>
      )}
    </>
  );
}

export function Bracket({ tournament, onEdit, first = 0 }: Props & { first?: number }) {
  const { bracket, rounds, players } = tournament;
  const from = tournament.knockout_from ?? 0;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const current = frame.current?.querySelector<HTMLElement>("[aria-current]");
    if (current) frame.current?.scrollTo({ left: current.offsetLeft - current.offsetWidth / 4 });
  }, [rounds.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div ref={frame} class={classes("bracket", players === 2 && "bracket-tree")} tabIndex={0}>
      {bracket.map((places, depth) => {
        const index = from + depth;
        const games = rounds[index];
        if (depth < first || (!games && tournament.status === "over")) return null;
        const count = games && players > 2 ? games.length : places;
        return (
          <section key={depth} aria-current={index === rounds.length - 1 || undefined}>
            <h3>{roundName(tournament, index)}</h3>
            <ol class="bracket-games">
              {Array.from({ length: count }, (_, place) => {
                const game = games?.find(({ number }) => number === place + 1);
                return (
                  <li key={place}>
                    {game ? (
                      <GameCard tournament={tournament} round={index} game={game} onEdit={onEdit} />
                    ) : (
                      <div class="game game-to-come muted">{games ? "—" : t("games.to-come")}</div>
                    )}
                  </li>
                );
              })}
            </ol>
          </section>
        );
      })}
    </div>
  );
}

export function GameCard(props: Props & { round: number; game: PairingOut; label?: string }) {
  const { tournament, round, game, onEdit } = props;
  const { number, table, people, winners, result } = game;
  const unplayed = result && result.reason !== "played" && game.scores?.every((score) => !score);
  const scores = unplayed ? null : game.scores;
  const names = people.map((person) => nameIn(tournament, person));
  const yours = people.includes(tournament.you ?? "");
  const use = result ? "replay" : yours ? "play" : "watch";
  const label = props.label ?? (table && t("games.table", { number }));
  return (
    <article class={classes("game", yours && "is-you")}>
      <ol class="game-seats">
        {people.map((person, seat) => (
          <li key={person} class={classes(winners.includes(person) && "is-winner")}>
            <bdi class="one-line">{names[seat]}</bdi>
            {winners.includes(person) && <Icon name="crown" label={t("games.winner")} />}
            <span class="game-score">
              {scores ? figure(scores[seat] ?? 0) : placeOf(game, seat)}
            </span>
          </li>
        ))}
      </ol>
      <p class="game-note muted">{[label, noteOn(game, names)].filter(Boolean).join(" · ")}</p>
      {table && (
        <div class="game-tools">
          {!game.on_board && (
            <a
              class="button button-quiet button-square"
              href={result ? paths.replay(table) : paths.table(table)}
              aria-label={t(`games.${use}`, { names: listOf(names) })}
              title={t(`games.${use}`, { names: listOf(names) })}
            >
              <Icon name={({ replay: "play", play: "next", watch: "eye" } as const)[use]} />
            </a>
          )}
          {onEdit && (
            <Button
              look="quiet"
              icon="edit"
              label={t("games.edit", { names: listOf(names) })}
              onClick={() => onEdit(round, number)}
            />
          )}
        </div>
      )}
    </article>
  );
}

/** Where more than two have played and no score is known. */
function placeOf({ result, people }: PairingOut, seat: number): string {
  const known = result && result.reason !== "void" && people.length > 2;
  return known ? t("place", { place: result.places[seat] }) : "";
}

function noteOn({ result, corrected, on_board: onBoard }: PairingOut, names: string[]): string {
  if (!result) return t(onBoard ? "decided.on-board" : "decided.playing");
  if (!corrected) return t(`decided.${result.reason}`, { board: onBoard });
  const best = names.filter((_, seat) => corrected.places[seat] === 1);
  const facts = { names: listOf(best), scores: corrected.scores?.map(figure).join("–") };
  return t("decided.corrected", { ...facts, tied: best.length === names.length });
}
