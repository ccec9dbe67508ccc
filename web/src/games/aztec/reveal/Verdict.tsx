/** A seat's altar during a reveal: its card, its vote and its curses, each with what it brought. */

import { classes, isReader, narrow, type Player, shortName } from "../../../ui";
import { Card, Dish, Mask } from "../art/Pieces";
import { Altar } from "../board/Altar";
import type { Reveal, Table } from "../view";
import { t } from "../words";
import { Tally } from "./Account";
import { type Entry, entriesOf } from "./entries";
import { nameOf, namesOf } from "./names";
import type { Staging } from "./staging";

const VOTERS_LETTERS = 14;

interface Props {
  table: Table;
  /** From 1. */
  round: number;
  reveal: Reveal;
  staging: Staging;
  player: Player;
  score: number | undefined;
  onExplain(): void;
}

export function Verdict({ table, round, reveal, staging, player, score, onExplain }: Props) {
  const { view, players } = table;
  const { shown, current, done } = staging;
  const played = view.past[round - 1];
  const result = reveal.seats[player.seat];
  const target = players[result?.target ?? -1];
  if (!played || !result || !target) return null;

  const isUp = (seat: number) => shown.some((beat) => beat.kind === "card" && beat.seat === seat);
  const up = isUp(player.seat);
  const honest = result.verdict === "honest";
  const caught = up && result.verdict === "caught";
  const entries = entriesOf(reveal, shown, player.seat);
  const votes = [true, false].flatMap((accuses) => {
    const voters = players.filter(({ seat }) => {
      const vote = reveal.seats[seat];
      return vote?.target === player.seat && vote.accuses === accuses;
    });
    const key = accuses ? (caught ? "caught-by" : "accused-by") : "believed-by";
    return voters.length > 0 ? [t(key, { names: namesOf(voters, VOTERS_LETTERS) })] : [];
  });
  const judgement = isUp(target.seat) ? result.outcome : result.accuses ? "accuses" : "believes";
  const curses = <Curses entries={entries} />;

  return (
    <Altar
      player={player}
      score={score}
      status={curses}
      class={current && "seat" in current && current.seat === player.seat ? "aztec-spotlit" : false}
    >
      <div class={classes("aztec-offering", up && "aztec-turned")}>
        <Card face={up ? (played.cards[player.seat] ?? null) : null} />
        <span class={classes("aztec-sign", honest ? "gain" : "loss")} aria-hidden="true">
          {up && (honest ? "=" : "≠")}
        </span>
        <Dish face={played.claims[player.seat] ?? null} class={caught && "aztec-forfeit"} />
      </div>
      <div class="aztec-verdict">
        <b class="aztec-title" data-verdict={up ? result.verdict : undefined}>
          {up && t(`verdict-${result.verdict}`)}
        </b>
        <small class="aztec-voters">
          {votes.length > 0 ? votes.map((vote) => <span key={vote}>{vote}</span>) : t("no-vote")}
        </small>
        <Tally entries={entries} source="card" />
      </div>
      <div class="aztec-judgement">
        <small>
          {t(`judgement-${judgement}`, {
            you: isReader(player),
            who: nameOf(player),
            whom: nameOf(target),
            reader: isReader(target),
          })}
        </small>
        <Tally entries={entries} source="vote" />
      </div>
      {!narrow.value && curses}
      {done && (
        <button
          type="button"
          class="aztec-explain"
          aria-label={t("account", { who: shortName(player) })}
          onClick={onExplain}
        />
      )}
    </Altar>
  );
}

function Curses({ entries }: { entries: Entry[] }) {
  const colours = entries.flatMap(({ colour }) => colour ?? []);
  return (
    <span class="aztec-cursed">
      {colours[0] && (
        <>
          <Mask colour={colours[0]} />
          <small>{t("cursed", { count: colours.length })}</small>
        </>
      )}
      <Tally entries={entries} source="curse" />
    </span>
  );
}
