/** The bar under a round: what to do, and the button that confirms it. */

import type { ComponentChildren } from "preact";
import { ActionBar, GoldButton, Waiting } from "../../../ui";
import { Change } from "../art/Pieces";
import { parts } from "../moves";
import type { Table } from "../view";
import { rich, t } from "../words";
import { DiscardButtons } from "./discarding";
import { whyNoClaim } from "./Picker";

interface Props {
  table: Table;
  /** The choice that is shown, and not yet confirmed. */
  move: string | null;
}

export function RoundBar({ table, move, tools }: Props & { tools: ComponentChildren }) {
  return (
    <ActionBar
      compact={!table.players.some((player) => player.controlled)}
      say={<Instruction table={table} move={move} />}
    >
      {tools}
      <Confirm table={table} move={move} />
    </ActionBar>
  );
}

function Instruction({ table: { view, players, prompt }, move }: Props) {
  if (!prompt) return <Waiting />;
  const stake = move && view.stakes[move];
  if (!stake) return <>{rich(`say-${view.step}`)}</>;
  const who = <bdi>{players[Number(parts(move)[1])]?.name}</bdi>;
  return (
    <>
      {rich("say-stakes.honest", { who, change: <Change name="stone" by={stake.honest} /> })}{" "}
      <span class="aztec-unbroken">
        {rich("say-stakes.liar", { change: <Change name="stone" by={stake.liar} /> })}
      </span>
    </>
  );
}

function Confirm({ table, move }: Props) {
  const { view, players, prompt, pending, play } = table;
  if (!prompt) return null;
  if (view.step === "discard") return <DiscardButtons table={table} />;

  const [verb, object] = parts(move);
  const card = view.seats[view.seat ?? -1]?.card ?? "";
  const legal = move !== null && prompt.moves.includes(move);
  const whyNot = view.step === "take" ? whyNoClaim(view, card, object) : t("vote-first");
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
