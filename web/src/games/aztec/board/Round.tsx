/** The round under way: taking jewels, then judging a rival. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { GOLD_BUTTON, useChoice, useKeyboardPlace } from "../../../ui";
import { Picker } from "../decisions/Picker";
import { RoundBar } from "../decisions/RoundBar";
import { StakeCard } from "../decisions/Voting";
import { parts, VERBS } from "../moves";
import type { Colour, Table } from "../view";
import { t } from "../words";
import { Board } from "./Board";
import { Place } from "./Place";
import { Strip } from "./Strip";
import { type Curse, Temple } from "./Temple";

interface Props {
  table: Table;
  /** The buttons that are always in the bar. */
  tools: ComponentChildren;
}

export function Round({ table, tools }: Props) {
  const { view, players, prompt, suggestion } = table;
  const card = view.seats[view.seat ?? -1]?.card ?? "";
  const taking = prompt !== null && view.step === "take";
  const voting = prompt !== null && view.step === "vote";
  const [move, setMove] = useChoice<string | null>(prompt, taking ? `take ${card}` : null);
  const hint = suggestion?.kind === "hint" ? suggestion.moves[0] : undefined;
  useEffect(() => {
    if (hint) setMove(hint);
  }, [hint]);
  useKeyboardPlace(prompt?.id ?? null, [".aztec-picker-card", ".aztec-token", GOLD_BUTTON]);

  const curse = (colour: Colour): Curse => ({
    stones: view.curses[colour],
    seats: view.over ? [] : view.leaders[colour],
    state: "open",
  });
  const judged = move ? parts(move)[1] : parts(prompt?.moves[0])[1];
  const stakes =
    voting &&
    VERBS.map((verb) => {
      const stake = view.stakes[`${verb} ${judged}`];
      return stake && <StakeCard key={verb} verb={verb} stake={stake} />;
    });

  return (
    <>
      <Strip view={view} scores={view.scores} />
      <Board
        layout={taking || view.over ? "ledger" : "judging"}
        label={t("altars")}
        voting={voting}
        temple={<Temple curses={{ B: curse("B"), R: curse("R"), Y: curse("Y") }}>{stakes}</Temple>}
        picker={
          taking && (
            <Picker
              view={view}
              card={card}
              claim={parts(move)[1]}
              suggested={move === hint}
              onChange={(claim) => setMove(`take ${claim}`)}
            />
          )
        }
      >
        {players.map((player) => (
          <Place key={player.seat} table={table} player={player} move={move} onChoose={setMove} />
        ))}
      </Board>
      <RoundBar table={table} move={move} tools={tools} />
    </>
  );
}
