/** The end of a game: the ranking, each score's arithmetic, and what to do next. */

import { useState } from "preact/hooks";
import { Button, GoldButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useScene } from "../../ui/context";
import { Emblem } from "../../ui/Emblem";
import type { GameEvent, GameModule, Player } from "../../ui/game";
import { Icon } from "../../ui/Icon";
import { figure, signed, t } from "../../ui/i18n";
import { shortName } from "../../ui/Player";
import { Sheet } from "../../ui/Sheet";
import { useAfter } from "../../ui/timer";
import { useAction } from "../hooks";
import { SeatName } from "../person/PersonName";
import { colourOf } from "../players";
import { paths } from "../router";
import type { Sitting, Table } from "../server/session";
import { rematch } from "./powers";
import { ratingText, useRatings } from "./ratings";
import { earlyEnd, verdict } from "./result";

/** Time to see the last move land. */
const PAUSE_MS = 700;

interface Props {
  module: GameModule;
  table: Table;
  sittings: Sitting[];
  events: GameEvent[];
  /** Whether the game's screen is still acting out its end. */
  held: boolean;
}

export function End({ module, table, sittings, events, held }: Props) {
  const scene = useScene();
  const [results, setResults] = useState<"due" | "open" | "closed">("due");
  const [busy, run] = useAction();
  const finished = table.result !== null;
  const early = earlyEnd(table, scene);

  useAfter(finished && !held && results === "due" ? PAUSE_MS : null, () => setResults("open"));

  if (held) return null;
  const close = () => setResults("closed");
  const next = (
    <>
      <a class="button button-plain" href={paths.replay(table.id)}>
        {t("replay")}
      </a>
      {table.tournament && (
        <a class="button button-gold" href={paths.tournament(table.tournament)}>
          {t("tournaments.see")}
        </a>
      )}
      {table.you !== null && !table.tournament && (
        <GoldButton
          pending={busy}
          onClick={() =>
            run(() =>
              rematch(
                table,
                sittings.map(({ session }) => session),
              ),
            )
          }
        >
          {t(table.rematch ? "rematch.join" : "rematch")}
        </GoldButton>
      )}
    </>
  );
  return (
    <>
      <div class="end-bar">
        {finished ? (
          <>
            <h2 class="wide-only">{verdict(scene)}</h2>
            <Button onClick={() => setResults("open")}>{t("results")}</Button>
          </>
        ) : (
          <p>{t("table-closed")}</p>
        )}
        {next}
      </div>
      {results === "open" && (
        <Sheet
          class="results"
          title={verdict(scene)}
          onClose={close}
          footer={
            <>
              <Button onClick={close}>{t("final-board")}</Button>
              {next}
            </>
          }
        >
          {early ? <p>{early}</p> : <Ranking module={module} table={table} events={events} />}
          {table.rated && <RatingChanges table={table} />}
        </Sheet>
      )}
    </>
  );
}

function Ranking({ module, table, events }: Pick<Props, "module" | "table" | "events">) {
  const scene = useScene();
  const { view, players } = scene;
  const placeOf = ({ seat }: Player) => view.places[seat] ?? 0;
  const ranked = players.toSorted((one, other) => placeOf(one) - placeOf(other));
  // Only one score is unfolded, so that the ranking stays in sight on a phone.
  const unfolded = ranked.find(({ you }) => you) ?? ranked[0];
  const givenUp = table.seats.some(({ forfeit }) => forfeit);
  const note = givenUp ? t("given-up.ranks-last") : module.endNote?.(scene);
  const won = ({ seat }: Player) => view.winners.includes(seat);
  return (
    <>
      <ol class="ranking">
        {ranked.map((player) => (
          <li key={player.seat} class={classes(won(player) && "parchment")}>
            <details open={player === unfolded}>
              <summary>
                <span class="ranking-place">{t("place", { place: placeOf(player) })}</span>
                <Emblem colour={player.colour} size={32} />
                <b class="seat-name">
                  <bdi>{shortName(player, false)}</bdi> {won(player) && <Icon name="crown" />}
                  {table.seats[player.seat]?.forfeit && (
                    <small class="muted">{t(`forfeit-${table.seats[player.seat]?.forfeit}`)}</small>
                  )}
                </b>
                <b class="ranking-score">{figure(view.scores[player.seat] ?? 0)}</b>
                <Icon name="down" class="muted" />
              </summary>
              <ul class="breakdown">
                {module.breakdown(player.seat, scene, events).map((line, index) => (
                  <li key={index}>
                    {line.icon}
                    <span>
                      {line.label} {line.detail && <small class="muted">{line.detail}</small>}
                    </span>
                    <b class={line.points < 0 ? "loss" : undefined}>{signed(line.points)}</b>
                  </li>
                ))}
              </ul>
            </details>
          </li>
        ))}
      </ol>
      {note && <p class="ranking-note">{note}</p>}
    </>
  );
}

function RatingChanges({ table }: { table: Table }) {
  const ratings = useRatings(table);
  const places = table.result?.places ?? [];
  const ranked = table.seats.toSorted(
    (one, other) => (places[one.seat ?? 0] ?? 0) - (places[other.seat ?? 0] ?? 0),
  );
  return (
    <section class="rating-changes">
      <h3 class="menu-heading">{t("new-ratings")}</h3>
      {ranked.map((player) => {
        const rating = ratings.find((each) => each.player === player.id);
        if (!rating || rating.after === null) return null;
        const change = rating.after - rating.before;
        return (
          <div key={player.id} class="seat-row">
            <Emblem colour={colourOf(player)} size={24} />
            <span class="seat-name">
              <SeatName player={player} />
            </span>
            <b>{ratingText(rating.after, rating.provisional)}</b>
            <b class={change < 0 ? "loss" : "gain"}>{signed(change)}</b>
          </div>
        );
      })}
      <a class="button button-quiet" href={paths.ladder(table.game)}>
        <Icon name="trophy" /> {t("ladder.see")}
      </a>
    </section>
  );
}
