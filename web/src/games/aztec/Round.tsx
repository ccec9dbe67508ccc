/** The round under way: taking jewels, then judging a rival. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { ActionBar, classes, GoldButton, narrow, type Player, useChoice, Waiting } from "../../ui";
import { Altar, Progress, Reserve, Strip } from "./Altar";
import { DiscardButtons } from "./discarding";
import { Picker, whyNoClaim } from "./Picker";
import { Card, Change, Dish, Piece } from "./Pieces";
import { type Curse, Temple } from "./Temple";
import { type Colour, parts, type Table, type Verb } from "./types";
import { LaidTokens, StakeCard, Tokens, VERBS } from "./Voting";
import { rich, t } from "./words";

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

  const curse = (colour: Colour): Curse => ({
    stones: view.curses[colour],
    seats: view.leaders[colour],
    state: "open",
  });
  const judged = move ? parts(move)[1] : parts(prompt?.moves[0])[1];

  return (
    <>
      <Strip view={view} players={players} scores={view.scores} />
      <div class={classes("aztec-board", taking && "aztec-taking")}>
        <Temple curses={{ B: curse("B"), R: curse("R"), Y: curse("Y") }}>
          {voting &&
            VERBS.map((verb) => {
              const stake = view.stakes[`${verb} ${judged}`];
              return stake && <StakeCard key={verb} verb={verb} stake={stake} />;
            })}
        </Temple>
        {voting && (
          <p class="aztec-legend" aria-hidden="true">
            {VERBS.map((verb) => (
              <span key={verb}>
                <Piece name={verb} size={14} /> {t(`token-${verb}`)}
              </span>
            ))}
          </p>
        )}
        <ul class="aztec-altars" aria-label={t("altars")}>
          {players.map((player) => (
            <Place key={player.seat} table={table} player={player} move={move} onChoose={setMove} />
          ))}
        </ul>
        {taking && (
          <Picker
            view={view}
            card={card}
            claim={parts(move)[1]}
            suggested={move === hint}
            onChange={(claim) => setMove(`take ${claim}`)}
          />
        )}
      </div>
      <ActionBar
        compact={table.replay || view.seat === null}
        say={<Instruction table={table} move={move} />}
      >
        {tools}
        <Confirm table={table} move={move} />
      </ActionBar>
    </>
  );
}

interface ChoiceProps {
  table: Table;
  /** The choice that is shown, and not yet confirmed. */
  move: string | null;
}

interface PlaceProps extends ChoiceProps {
  player: Player;
  onChoose(move: string): void;
}

function Place({ table, player, move, onChoose }: PlaceProps) {
  const { view, players, prompt, revealed, suggestion } = table;
  const seatOf = (seat: number) => (revealed?.[seat] ?? view).seats[seat];
  const seat = seatOf(player.seat);
  if (!seat) return null;

  const reviewed = suggestion?.kind === "review" ? suggestion : null;
  const [advisedVerb, advisedObject] = parts(reviewed?.moves[0]);
  const advisedClaim = advisedVerb === "take" && reviewed?.seat === player.seat;
  const advisedVote = advisedVerb !== "take" && advisedObject === String(player.seat);
  const votes = players.flatMap((voter) => {
    const [verb, target] = parts((voter.you && move) || seatOf(voter.seat)?.vote);
    const here = verb !== "take" && target === String(player.seat);
    return here ? [{ voter, verb }] : [];
  });

  return (
    <Altar
      player={player}
      score={view.scores[player.seat]}
      status={<Progress view={view} seat={player.seat} />}
      class={prompt !== null && votes.length > 0 && "aztec-judged"}
    >
      <div class="aztec-offering">
        <Card face={seat.card}>
          <span class="aztec-on-card">
            <LaidTokens votes={votes} />
          </span>
        </Card>
        <Dish
          face={advisedClaim ? advisedObject : seat.claim}
          class={advisedClaim && "suggested"}
        />
      </div>
      <p class="aztec-record">
        {t(narrow.value ? "record.short" : "record", {
          lies: view.lies[player.seat],
          rounds: view.past.length,
        })}
      </p>
      <Reserve seat={seat} />
      {prompt?.moves.includes(`accuse ${player.seat}`) && (
        <Tokens rival={player} chosen={move} suggested={suggestion?.moves[0]} onChoose={onChoose} />
      )}
      {advisedVote && (
        <div class="aztec-tokens">
          <span class="aztec-token suggested" role="img" aria-label={t(`token-${advisedVerb}`)}>
            <Piece name={advisedVerb as Verb} size={28} />
            <span>{t(`token-${advisedVerb}`)}</span>
          </span>
        </div>
      )}
    </Altar>
  );
}

function Instruction({ table: { view, players, prompt }, move }: ChoiceProps) {
  if (!prompt) return <Waiting />;
  const stake = move && view.stakes[move];
  if (!stake) return <>{rich(`say-${view.step}`)}</>;
  return (
    <>
      {rich("say-stakes", {
        who: <bdi>{players[Number(parts(move)[1])]?.name}</bdi>,
        honest: <Change name="stone" by={stake.honest} />,
        liar: <Change name="stone" by={stake.liar} />,
      })}
    </>
  );
}

function Confirm({ table, move }: ChoiceProps) {
  const { view, players, prompt, pending, play } = table;
  if (!prompt) return null;
  if (view.step === "discard") return <DiscardButtons table={table} />;

  const [verb, object] = parts(move);
  const card = view.seats[view.seat ?? -1]?.card ?? "";
  const legal = move !== null && prompt.moves.includes(move);
  const whyNot = view.step === "take" ? whyNoClaim(view, card) : t("vote-first");
  const label =
    view.step === "take"
      ? t(object === card ? "confirm-truth" : "confirm-lie")
      : t(move ? `confirm-${verb}` : "confirm-vote", { who: players[Number(object)]?.name });
  return (
    <GoldButton
      class="aztec-confirm"
      pending={pending}
      whyNot={!legal && whyNot}
      onClick={() => legal && play([move])}
    >
      <span>{label}</span>
    </GoldButton>
  );
}
