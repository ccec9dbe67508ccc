/** The sentence that says what to do, and the buttons that confirm or decline. */

import type { ComponentChildren } from "preact";
import {
  ActionBar,
  Button,
  classes,
  eventFacts,
  GoldButton,
  shortName,
  Waiting,
} from "../../../ui";
import { fateOf, rolesOf } from "../cards/roles";
import type { News } from "../herald/news";
import { askedOf, moveFacts, moveLabel, refusalText, verbOf } from "../moves";
import type { Caution } from "../view";
import { has, rich, t } from "../words";
import { type Controls, useControls } from "./controls";

/** As many as the bar of a phone holds. */
const MOST_NEWS = 3;

/** Who is playing, after what has befallen the viewer's character, which is easily missed. */
function waiting({ view, players }: Controls): ComponentChildren {
  const who = players[view.to_act[0] ?? -1]?.name;
  if (who === undefined) return <Waiting />;
  const key = has(`waiting-${view.step}`) ? `waiting-${view.step}` : "waiting-turn";
  const watcher = view.to_act.some((seat) => seat === view.seat) ? null : view.seat;
  const fate = rolesOf(view, watcher)
    .filter(({ status }) => status === "waiting" || status === "silent")
    .map((role) => fateOf(view, role))
    .find(Boolean);
  return (
    <>
      {fate && <>{rich(`yours-${fate}`)} </>}
      {rich(key, { ...view.turn, who })}
    </>
  );
}

/** What the sentence urges, where it would otherwise invite the player to end the turn. */
function unusedOf(caution: Caution | undefined): string | null {
  if (caution?.type === "collect_and_build") return caution.tithe ? "tithe" : "income";
  return caution?.verb ?? null;
}

function sentence(controls: Controls): ComponentChildren {
  const { view, moves, move, aim, discards } = controls;
  if (moves.length === 0) return waiting(controls);
  if (move) return rich(`confirm-${verbOf(move)}`, moveFacts(move, controls));
  return rich(`ask-${aim ?? askedOf(view, moves)}`, {
    ...moveFacts(view.step === "graveyard" ? "recover" : "", controls),
    unused: unusedOf(controls.cautions.end),
    round: view.round,
    rivals: moves.some((each) => each !== "pass" && !each.startsWith(`destroy ${view.seat} `)),
    chosen: discards.length + (view.turn?.discarded ?? 0),
  });
}

function MoveButton({ move, gold, steps }: { move: string; gold?: boolean; steps?: string[] }) {
  const controls = useControls();
  const refusal = controls.view.quotes[move]?.refusal;
  const Kind = gold ? GoldButton : Button;
  return (
    <Kind
      class={classes(gold && "citadels-confirm", controls.suggests(move) && "suggested")}
      pending={controls.pending}
      whyNot={refusal && refusalText(refusal)}
      onClick={() => controls.play(...(steps ?? []), move)}
    >
      {moveLabel(move, controls)}
    </Kind>
  );
}

function Buttons() {
  const controls = useControls();
  const { view, moves, move, aim, steps, discards } = controls;
  if (moves.length === 0) return null;
  const started = view.step === "redraw";
  const mayDecline = view.step === "turn" || moves.includes("pass");
  const cancel = mayDecline && (
    <Button icon="close" label={t("cancel-choice")} onClick={controls.cancel} />
  );
  if (aim === "discard") {
    const cards = discards.map((place) => `discard ${view.hand[place]}`);
    return (
      <>
        {cancel}
        {(started || cards.length > 0) && <MoveButton move="redraw" steps={cards} gold />}
      </>
    );
  }
  if (move || aim || steps.length > 0) {
    return (
      <>
        {cancel}
        {move && <MoveButton move={move} gold />}
      </>
    );
  }
  if (moves.includes("end")) {
    return (
      <MoveButton move="end" gold={!controls.cautions.end && askedOf(view, moves) === "end"} />
    );
  }
  const yes = controls.offer("recover", "ring", view.step === "stolen" && `build ${view.drawn[0]}`);
  return (
    <>
      {moves.includes("pass") && <MoveButton move="pass" />}
      {yes && <MoveButton move={yes.move} gold />}
    </>
  );
}

/** It gives way to a choice in the making, and to the Graveyard's two buttons. */
function Tidings({ news }: { news: News[] }) {
  const { view, players, moves, move, aim, steps } = useControls();
  const busy = move || aim || steps.length > 0 || (view.step === "graveyard" && moves.length > 0);
  if (busy || news.length === 0) return null;
  return (
    <span class="citadels-news">
      {news.slice(-MOST_NEWS).map((event) => (
        <>{rich(`news-${event.type}`, eventFacts(event, players, shortName))} </>
      ))}
    </span>
  );
}

export function Bar({ news }: { news: News[] }) {
  const controls = useControls();
  const say = (
    <>
      <Tidings news={news} />
      {sentence(controls)}
    </>
  );
  return (
    <ActionBar say={say} compact>
      <Buttons />
    </ActionBar>
  );
}
