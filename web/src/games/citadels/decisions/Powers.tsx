/** The action and the powers that are left in this turn, each with its figures. */

import type { ComponentChildren } from "preact";
import { classes, narrow, showTip } from "../../../ui";
import { Coin, HandSign, KindBadge, Picture } from "../art/Pieces";
import { box } from "../cards/figures";
import { moveFacts, refusalText, verbOf } from "../moves";
import { type DistrictId, NAMING_VERBS } from "../view";
import { t } from "../words";
import { type Aim, type Controls, useControls } from "./controls";

/** Played by one touch: each is plain, and most can be undone. */
const ACTIONS = ["take gold", "take cards"];
const AT_ONCE = [...ACTIONS, "income", "tithe", "sail gold", "sail cards", "give gold"];
const AIMED: string[] = ["swap", "discard", "look", "decorate"] satisfies Aim[];

interface Power {
  /** A whole move, or the verb of several. */
  name: string;
  pressed?: boolean;
  use(): void;
}

function powersOf(controls: Controls): Power[] {
  const { view } = controls;
  const quoted = Object.keys(view.quotes);
  const usable = (verb: string) =>
    quoted.some((move) => verbOf(move) === verb && !view.quotes[move]?.refusal);
  const aim = (verb: string) => {
    controls.takeAim(verb as Aim);
    if (verb === "decorate" && narrow.value && controls.aim !== verb) controls.show(view.seat);
  };
  const attack = { name: "end", use: () => controls.play("end") };
  return [
    ...AT_ONCE.filter((move) => quoted.includes(move)).map((name) => ({
      name,
      use: () => controls.play(name),
    })),
    ...NAMING_VERBS.filter(usable).map((name) => ({ name, use: () => controls.show("cast") })),
    ...AIMED.filter((verb) => view.step === "turn" && usable(verb)).map((name) => ({
      name,
      pressed: controls.aim === name,
      use: () => aim(name),
    })),
    ...quoted
      .filter((move) => verbOf(move) === "use")
      .map((name) => ({
        name,
        pressed: (controls.move ?? controls.awaited) === name,
        use: () => controls.choose(name),
      })),
    ...(view.quotes.end?.leads_to ? [attack] : []),
  ];
}

function signOf(name: string, { view }: Controls): ComponentChildren {
  const [verb, what] = name.split(" ");
  const character = view.turn?.character;
  const colour = character && box.characters[character].colour;
  if (verb === "use") return <Picture of={what as DistrictId} />;
  if (what === "gold") return <Coin>{view.quotes[name]?.gold}</Coin>;
  if (what === "cards" || verb === "discard") return <HandSign />;
  if (verb === "income" && colour) return <KindBadge kind={colour} />;
  return character && <Picture of={character} />;
}

function PowerButton({ power: { name, pressed, use } }: { power: Power }) {
  const controls = useControls();
  const { view, move } = controls;
  const refusal = view.quotes[name]?.refusal;
  const open = controls.moves.some((legal) => legal === name || verbOf(legal) === name);
  const key = `power-${name.replace(" ", "-")}`;
  const facts = { ...moveFacts(name, controls), left: view.turn?.decorations_left };
  const raised = name === "income" && move ? view.quotes[move]?.income : undefined;

  function onClick({ currentTarget }: MouseEvent) {
    if (refusal) showTip(currentTarget, refusalText(refusal));
    else if (open) use();
  }

  return (
    <button
      type="button"
      class={classes("citadels-power", open && "offered", controls.suggests(name) && "suggested")}
      data-power={name}
      aria-disabled={!open || undefined}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <span class="sign" aria-hidden="true">
        {signOf(name, controls)}
      </span>
      <b class="one-line">{t(key, facts)}</b>
      <small class="one-line">
        {raised ? t("power-income.raised", { ...facts, raised }) : t(`${key}.detail`, facts)}
      </small>
    </button>
  );
}

export function Powers() {
  const powers = powersOf(useControls());
  return (
    <div class="citadels-powers">
      {powers.map((power) => (
        <PowerButton key={power.name} power={power} />
      ))}
    </div>
  );
}
