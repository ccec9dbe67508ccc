/** A round's reveal, staged card by card. Play goes on behind it. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { ActionBar, Button, classes, Emblem, GoldButton, type Player, useEndHold } from "../../ui";
import { Altar, Strip } from "./Altar";
import { actOut, Commentary, Summary } from "./Commentary";
import { DiscardButtons } from "./discarding";
import { Card, Change, Dish } from "./Pieces";
import { useSpoilers } from "./spoilers";
import { beatsOf, type Staging, tally, useStaging } from "./staging";
import { type Curse, Temple } from "./Temple";
import type { Colour, Reveal, Table } from "./types";
import { LaidTokens } from "./Voting";
import { rich, t } from "./words";

const SPECTATOR_READS_MS = 5000;

interface Props {
  table: Table;
  /** From 1. */
  round: number;
  reveal: Reveal;
  /** Shown until the staging is over, so that the scores spoil nothing. */
  scoresBefore: number[];
  tools: ComponentChildren;
  /** Absent in a replay, which shows the result at once and waits for no click. */
  onClose?: (() => void) | undefined;
}

export function Revelation({ table, round, reveal, scoresBefore, tools, onClose }: Props) {
  const { view, players, prompt } = table;
  const staging = useStaging(beatsOf(reveal), !onClose);
  const { shown, current, done } = staging;
  const scores = done ? view.scores : scoresBefore;
  const asked = done && prompt !== null && view.step === "discard";

  const turning = shown.filter(({ kind }) => kind === "card").length - 1;
  useSpoilers(
    table.events,
    round,
    done || round < view.reveals.length ? null : Math.max(turning, 0),
  );
  useEndHold(onClose !== undefined);
  useEffect(() => {
    if (current) actOut(current, reveal);
  }, [shown.length]);
  useEffect(() => {
    if (!done || !onClose || view.seat !== null) return;
    const timer = setTimeout(onClose, SPECTATOR_READS_MS);
    return () => clearTimeout(timer);
  }, [done]);

  const struck = shown.some(({ kind }) => kind === "curses");
  function curse(colour: Colour): Curse {
    const { victim = null, stones = view.curses[colour] } = reveal.strikes?.[colour] ?? {};
    if (!struck) return { stones, seats: [], state: "unknown" };
    return victim === null
      ? { stones, seats: [], state: "spared" }
      : { stones, seats: [victim], state: "striking" };
  }

  let say: ComponentChildren = <Commentary beat={current} reveal={reveal} players={players} />;
  if (done) say = asked ? rich("say-discard") : <Summary table={table} round={round} />;

  return (
    <>
      <Strip view={view} players={players} scores={scores} />
      <div class="aztec-board aztec-revealing">
        <Temple curses={{ B: curse("B"), R: curse("R"), Y: curse("Y") }} />
        <ul class="aztec-altars" aria-label={t("reveal-of", { round })}>
          {players.map((player) => (
            <Verdict
              key={player.seat}
              {...{ table, round, reveal, staging, player }}
              score={scores[player.seat]}
            />
          ))}
        </ul>
      </div>
      <ActionBar compact={!onClose} say={say}>
        {tools}
        {onClose && done && (
          <Button icon="rotate" label={t("reveal-again")} onClick={staging.restart} />
        )}
        {asked && <DiscardButtons table={table} />}
        {onClose && !asked && (
          <GoldButton class="aztec-confirm" onClick={done ? onClose : staging.skip}>
            {t(done ? "reveal-continue" : "reveal-skip", { over: view.over })}
          </GoldButton>
        )}
      </ActionBar>
    </>
  );
}

interface VerdictProps extends Pick<Props, "table" | "round" | "reveal"> {
  staging: Staging;
  player: Player;
  score: number | undefined;
}

function Verdict({ table, round, reveal, staging, player, score }: VerdictProps) {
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
