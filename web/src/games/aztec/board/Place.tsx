/** A seat's altar while the round is under way: its card, claim and reserve, and the tokens for it. */

import { narrow, type Player } from "../../../ui";
import { Card, Dish, Piece } from "../art/Pieces";
import { LaidTokens, Tokens } from "../decisions/Voting";
import { parts, type Verb } from "../moves";
import type { Table } from "../view";
import { t } from "../words";
import { Altar, Reserve } from "./Altar";
import { Progress } from "./Strip";

interface Props {
  table: Table;
  player: Player;
  /** The choice that is shown, and not yet confirmed. */
  move: string | null;
  onChoose(move: string): void;
}

export function Place({ table, player, move, onChoose }: Props) {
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
      status={<Progress view={view} player={player} />}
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
          secret={view.chosen.includes(player.seat)}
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
