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
import { askedOf, moveFacts, moveLabel, refusalText, unusedOf, verbOf } from "../moves";
import { fateOf, rolesOf } from "../roles";
import type { Event } from "../view";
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

function sentence(controls: Controls): ComponentChildren {
  const { view, moves, move, aim, discards } = controls;
  if (moves.length === 0) return waiting(controls);
  const unused = unusedOf(view, moves);
  if (move) return rich(`confirm-${verbOf(move)}`, { ...moveFacts(move, controls), unused });
  return rich(`ask-${aim ?? askedOf(view, moves)}`, {
    ...moveFacts(view.step === "graveyard" ? "recover" : "", controls),
    unused,
    round: view.round,
    rivals: moves.some((each) => each !== "pass" && !each.startsWith(`destroy ${view.seat} `)),
    chosen: discards.length + (view.turn?.discarded ?? 0),
  });
}

function MoveButton({
  move,
  gold,
  steps = [],
}: {
  move: string;
  gold?: boolean;
  steps?: string[];
}) {
  const controls = useControls();
  const refusal = controls.view.quotes[move]?.refusal;
  const Kind = gold ? GoldButton : Button;
  return (
    <Kind
      class={classes(gold && "citadels-confirm", controls.suggests(move) && "suggested")}
      pending={controls.pending}
      whyNot={refusal && refusalText(refusal)}
      onClick={() => controls.play(...steps, move)}
    >
      {moveLabel(move, controls)}
    </Kind>
  );
}

/** It asks for a confirmation while something useful is left to do. */
function EndButton() {
  const controls = useControls();
  if (unusedOf(controls.view, controls.moves)) {
    return (
      <Button
        class={classes(controls.suggests("end") && "suggested")}
        onClick={() => controls.choose("end")}
      >
        {moveLabel("end", controls)}
      </Button>
    );
  }
  return <MoveButton move="end" gold />;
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
  if (moves.includes("end")) return <EndButton />;
  const yes = controls.offer("recover", "ring", view.step === "stolen" && `build ${view.drawn[0]}`);
  return (
    <>
      {moves.includes("pass") && <MoveButton move="pass" />}
      {yes && <MoveButton move={yes.move} gold />}
    </>
  );
}

/** It gives way to a choice in the making, and to the Graveyard's two buttons. */
function News({ news }: { news: Event[] }) {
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

export function Bar({ news }: { news: Event[] }) {
  const controls = useControls();
  const say = (
    <>
      <News news={news} />
      {sentence(controls)}
    </>
  );
  return (
    <ActionBar say={say} compact>
      <Buttons />
    </ActionBar>
  );
}
