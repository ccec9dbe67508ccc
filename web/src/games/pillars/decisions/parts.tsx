/** What the decisions share: a window over the board, cards to pick, warnings, the confirmation. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ActionBar, Button, classes, Icon, showTip, signed } from "../../../ui";
import { CubeCounts } from "../art/Pieces";
import { refusalOf } from "../moves";
import { type Choice, type Outlook, type Reason, type Table, useTable, type View } from "../view";
import { rich, t } from "../words";
import type { Picker } from "./picker";

export interface DecisionProps {
  table: Table;
  picker: Picker;
  /** Whether the decision's window has been put aside, to see the board. */
  aside: boolean;
  setAside(aside: boolean): void;
}

interface WindowProps extends Pick<DecisionProps, "aside" | "setAside"> {
  title: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Window({ title, tools, aside, setAside, children, class: kind }: WindowProps) {
  const toggle = useRef<HTMLDivElement>(null);
  const toggled = useRef(false);
  // The button that was pressed is gone: the keyboard goes on from its opposite.
  useLayoutEffect(() => {
    if (toggled.current) toggle.current?.querySelector("button")?.focus();
    toggled.current = false;
  }, [aside]);

  function onToggle() {
    toggled.current = true;
    setAside(!aside);
  }

  if (aside) {
    return (
      <div class="pil-return" ref={toggle}>
        <Button look="light" icon="layers" onClick={onToggle}>
          {title}
        </Button>
      </div>
    );
  }
  return (
    <div class="pil-veil pil-centre">
      <section class={classes("pil-window wood", kind)} aria-label={title}>
        <header class="pil-row">
          <h2>{title}</h2>
          {tools}
          <div ref={toggle}>
            <Button look="quiet" icon="eye" label={t("see-board")} onClick={onToggle}>
              <span class="pil-see-board">{t("see-board")}</span>
            </Button>
          </div>
        </header>
        {children}
      </section>
    </div>
  );
}

interface PickProps {
  move: string;
  picker: Picker;
  label: string;
  children: ComponentChildren;
}

/** A card that stands for a move. If the move is refused, touching it says why. */
export function Pick({ move, picker, label, children }: PickProps) {
  const refusal = refusalOf(useTable().view, move);
  const allowed = picker.allows(move);
  const chosen = picker.chosen === move;
  return (
    <button
      type="button"
      class={classes(
        "pil-pick",
        allowed && "pil-open",
        chosen && "pil-chosen",
        refusal && "pil-refused",
        picker.hints(move) && "suggested",
      )}
      data-move={move}
      aria-description={refusal ?? label}
      aria-pressed={allowed ? chosen : undefined}
      aria-disabled={!allowed || undefined}
      onClick={(click) =>
        allowed ? picker.press(move, click) : showTip(click.currentTarget, refusal ?? label)
      }
    >
      {children}
      {chosen && <Icon name="check" class="pil-tick" />}
      {refusal && <Icon name="lock" class="pil-tick" />}
    </button>
  );
}

interface WarningsProps {
  warnings?: Reason[] | undefined;
  /** What a phone's bar has no room to say. */
  note?: ComponentChildren;
}

export function Warnings({ warnings = [], note }: WarningsProps) {
  const { most_gold } = useTable().view.figures;
  return (
    <div class="pil-warnings" role="status">
      {note && (
        <p class="pil-remark" aria-hidden="true">
          {note}
        </p>
      )}
      {warnings.map((warning) => (
        <p key={warning.reason} class="pil-row">
          <Icon name="warning" /> {t(`warning-${warning.reason}`, { ...warning, most: most_gold })}
        </p>
      ))}
    </div>
  );
}

/** "Best plan: 7 VP (+2)", with what a choice changes. */
export function PlanWorth({ view, choice }: { view: View; choice: Choice | undefined }) {
  if (!view.outlook) return null;
  const points = (choice ?? view.outlook).plan_points;
  const difference = points - view.outlook.plan_points;
  return (
    <span class="pil-worth">
      {rich("plan-worth", { points })}{" "}
      {difference !== 0 && <b class={difference > 0 ? "gain" : "loss"}>({signed(difference)})</b>}
    </span>
  );
}

export function CubesToBuild({ outlook }: { outlook: Outlook }) {
  return (
    <p class="pil-harvest">
      <span class="pil-see">{t("cubes-to-build")}</span> <CubeCounts cubes={outlook.cubes} />
    </p>
  );
}

interface ConfirmProps {
  table: Table;
  /** Null until something is chosen. */
  move: string | null;
  say: ComponentChildren;
  label: string;
  note?: ComponentChildren;
  /** Other buttons. */
  children?: ComponentChildren;
}

/** The bar with the button that plays the chosen move, and that move's warnings. */
export function Confirm({ table, move, say, label, note, children }: ConfirmProps) {
  return (
    <>
      <Warnings warnings={move ? table.view.choices[move]?.warnings : []} note={note} />
      <ActionBar
        compact
        say={
          <>
            {say} {note && <span class="pil-description">{note}</span>}
          </>
        }
      >
        {children}
        <Button
          look={move && table.prompt?.cautions[move] ? "plain" : "gold"}
          pending={table.pending}
          whyNot={!move && t("choose-first")}
          onClick={() => move && table.play([move])}
        >
          {label}
        </Button>
      </ActionBar>
    </>
  );
}

interface AnswerProps extends Pick<DecisionProps, "table" | "picker"> {
  move: string;
  look?: "plain" | "gold";
  class?: string;
  /** The last button of a bar, which shows that a move is under way. */
  main?: boolean;
  children: ComponentChildren;
}

/** A button that plays its move at once. */
export function Answer({ table, picker, move, main, look = "plain", ...props }: AnswerProps) {
  return (
    <Button
      look={look}
      class={classes(props.class, picker.hints(move) && "suggested")}
      {...(main ? { pending: table.pending } : { disabled: table.pending })}
      onClick={() => table.play([move])}
    >
      {props.children}
    </Button>
  );
}

/** Passes, waits or leaves. */
export function Decline(props: AnswerProps) {
  return props.picker.chosen === props.move ? null : <Answer {...props} class="pil-decline" />;
}
