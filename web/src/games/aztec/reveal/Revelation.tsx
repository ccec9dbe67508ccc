/** A round's reveal, staged card by card. Play goes on behind it. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  ActionBar,
  GOLD_BUTTON,
  GoldButton,
  type Player,
  Tool,
  useAfter,
  useHold,
  useKeyboardPlace,
} from "../../../ui";
import { Board } from "../board/Board";
import { Strip } from "../board/Strip";
import { type Curse, Temple } from "../board/Temple";
import { DiscardButtons } from "../decisions/discarding";
import type { Colour, Reveal, Table } from "../view";
import { rich, t } from "../words";
import { Account } from "./Account";
import { Commentary, Summary } from "./Commentary";
import { entriesOf } from "./entries";
import { actOut, flyScores } from "./flights";
import { useSpoilers } from "./spoilers";
import { beatsOf, useStaging } from "./staging";
import { Verdict } from "./Verdict";

const SPECTATOR_READS_MS = 5000;

interface Props {
  table: Table;
  /** From 1. */
  round: number;
  reveal: Reveal;
  tools: ComponentChildren;
  /** Absent in a replay, which shows the result at once and waits for no click. */
  onClose?: (() => void) | undefined;
}

export function Revelation({ table, round, reveal, tools, onClose }: Props) {
  const { view, players, prompt, moments } = table;
  const staging = useStaging(beatsOf(reveal), !onClose);
  const { shown, current, done } = staging;
  const after = view.reveals[round]?.scores_before ?? view.scores;
  const scores = done ? after : reveal.scores_before;
  const asked = done && prompt !== null && view.step === "discard";
  const [explained, setExplained] = useState<Player | null>(null);

  const turning = shown.filter(({ kind }) => kind === "card").length - 1;
  useSpoilers(
    table.events,
    round,
    done || round < view.reveals.length ? null : Math.max(turning, 0),
  );
  useHold(onClose !== undefined);
  useKeyboardPlace(onClose ? `${round} ${asked}` : null, [GOLD_BUTTON]);
  useEffect(() => {
    if (current) actOut(current, reveal);
  }, [shown.length]);
  const scoresShown = useRef(scores);
  useEffect(() => {
    if (done && onClose) flyScores(scoresShown.current, scores);
    scoresShown.current = scores;
  }, [done, scores]);
  const passerBy = view.seat === null && !moments.onWatched;
  useAfter(done && passerBy && !explained ? SPECTATOR_READS_MS : null, () => onClose?.());

  const struck = shown.some(({ kind }) => kind === "curses");
  function curse(colour: Colour): Curse {
    const { victim = null, stones = view.curses[colour] } = reveal.strikes?.[colour] ?? {};
    if (!struck) return { stones, seats: [], state: "open" };
    return victim === null
      ? { stones, seats: [], state: "spared" }
      : { stones, seats: [victim], state: "striking" };
  }

  const result = reveal.seats[explained?.seat ?? -1];
  let say: ComponentChildren = <Commentary beat={current} reveal={reveal} players={players} />;
  if (done) say = asked ? rich("say-discard") : <Summary {...{ table, round, reveal }} />;

  return (
    <>
      <Strip view={view} scores={scores} still={!done} />
      <Board
        layout="revealing"
        note={done ? t("account-help") : undefined}
        label={t("reveal-of", { round })}
        temple={<Temple curses={{ B: curse("B"), R: curse("R"), Y: curse("Y") }} />}
      >
        {players.map((player) => (
          <Verdict
            key={player.seat}
            {...{ table, round, reveal, staging, player }}
            score={scores[player.seat]}
            onExplain={() => setExplained(player)}
          />
        ))}
      </Board>
      <ActionBar compact={!onClose} say={say}>
        {tools}
        {onClose && !asked && (
          <Tool icon="rotate" name={t("reveal-again")} onClick={staging.restart} />
        )}
        {asked && <DiscardButtons table={table} />}
        {onClose && !asked && (
          <GoldButton class="aztec-confirm" onClick={done ? onClose : staging.skip}>
            {t(done ? "reveal-continue" : "reveal-skip", { over: view.over })}
          </GoldButton>
        )}
      </ActionBar>
      {explained && result && (
        <Account
          player={explained}
          players={players}
          result={result}
          entries={entriesOf(reveal, shown, explained.seat)}
          onClose={() => setExplained(null)}
        />
      )}
    </>
  );
}
