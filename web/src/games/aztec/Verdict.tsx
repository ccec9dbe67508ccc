/** A seat's altar during a reveal: its card beside its claim, and what its own vote came to. */

import { classes, Emblem, type Player } from "../../ui";
import { Altar } from "./Altar";
import { Card, Change, Dish } from "./Pieces";
import { type Staging, tally } from "./staging";
import type { Reveal, Table } from "./types";
import { LaidTokens } from "./Voting";
import { rich, t } from "./words";

interface Props {
  table: Table;
  /** From 1. */
  round: number;
  reveal: Reveal;
  staging: Staging;
  player: Player;
  score: number | undefined;
}

export function Verdict({ table, round, reveal, staging, player, score }: Props) {
  const { view, players } = table;
  const { shown, current } = staging;
  const played = view.past[round - 1];
  const result = reveal.seats[player.seat];
  const target = players[result?.target ?? -1];
  if (!played || !result || !target) return null;

  const isUp = (seat: number) => shown.some((beat) => beat.kind === "card" && beat.seat === seat);
  const up = isUp(player.seat);
  const honest = result.verdict === "honest";
  const { stones, artefacts } = tally(reveal, shown, player.seat);
  const votes = players.flatMap((voter) => {
    const vote = reveal.seats[voter.seat];
    return vote?.target === player.seat
      ? [{ voter, verb: vote.accuses ? "accuse" : "believe" }]
      : [];
  });
  const judgement = isUp(target.seat) ? result.outcome : result.accuses ? "accuses" : "believes";

  return (
    <Altar
      player={player}
      score={score}
      class={current && "seat" in current && current.seat === player.seat ? "aztec-spotlit" : false}
    >
      <div class={classes("aztec-offering", up && "aztec-turned")}>
        <Card face={up ? (played.cards[player.seat] ?? null) : null} />
        <span class={classes("aztec-sign", honest ? "gain" : "loss")} aria-hidden="true">
          {up && (honest ? "=" : "≠")}
        </span>
        <Dish
          face={played.claims[player.seat] ?? null}
          class={up && result.verdict === "caught" && "aztec-forfeit"}
        />
      </div>
      <div class="aztec-verdict">
        <b class="aztec-title" data-verdict={up ? result.verdict : undefined}>
          {up && t(`verdict-${result.verdict}`)}
        </b>
        <span class="aztec-laid-tokens">
          {votes.length > 0 ? <LaidTokens votes={votes} /> : <small>{t("no-token")}</small>}
        </span>
      </div>
      <div class="aztec-judgement">
        <span>
          {rich(`judgement-${judgement}`, {
            whom: <Emblem colour={target.colour} size={16} label={target.name} />,
          })}
        </span>
        <span class="aztec-tally">
          {artefacts > 0 && <Change name="artefact" by={artefacts} />}
          <Change name="stone" by={stones} />
        </span>
      </div>
    </Altar>
  );
}
