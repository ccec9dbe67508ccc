/** The places in the table's frame that a screen fills, from anywhere in its tree. */

import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { classes } from "./classes";
import { FrameContext, useFrame, useScene } from "./context";
import { listOf, rich, t } from "./i18n";

/** Beside the game's title in the top bar: the round, the tiles left. A phone has 170 px for it. */
export function Status({ children }: { children: ComponentChildren }) {
  return createPortal(children, useFrame().status);
}

interface ActionBarProps {
  /** The one sentence that says what is happening or what to do. */
  say: ComponentChildren;
  /** Before the sentence: the drawn tile, your card. */
  lead?: ComponentChildren;
  /** After the sentence, or under it on a phone: your supply. */
  pieces?: ComponentChildren;
  /** On a phone, keeps the buttons beside the sentence instead of in a row of their own. */
  compact?: boolean;
  /** Buttons, the gold one last. */
  children?: ComponentChildren;
}

/** The bar under the thumb. Render exactly one at all times, so that nothing jumps. */
export function ActionBar({ say, lead, pieces, compact, children }: ActionBarProps) {
  return createPortal(
    <div class={classes("action-bar", compact && "action-bar-compact")}>
      {lead && <div class="action-lead">{lead}</div>}
      <p class="action-say" tabIndex={-1}>
        {say}
      </p>
      {pieces && <div class="action-pieces">{pieces}</div>}
      <div class="action-buttons">{children}</div>
    </div>,
    useFrame().dock,
  );
}

/** Shows the parts of a decision that nobody is asked to make: their bar goes nowhere. */
export function WithoutBar({ children }: { children: ComponentChildren }) {
  const frame = useFrame();
  const slots = useMemo(() => ({ ...frame, dock: document.createElement("div") }), [frame]);
  return <FrameContext.Provider value={slots}>{children}</FrameContext.Provider>;
}

/** The usual sentence when there is nothing to decide: who is to act, or that the game is over. */
export function Waiting() {
  const { view, players } = useScene();
  if (view.to_act.length === 0) return <>{t("game-is-over")}</>;
  const names = players.filter(({ seat }) => view.to_act.includes(seat)).map(({ name }) => name);
  // A record may stop before a draw.
  if (names.length === 0) return <>{t("draw-is-due")}</>;
  return <>{rich("waiting-for", { names: listOf(names), count: names.length })}</>;
}

/** Keeps the end screen and the next explanation back while an animation has yet to be seen. */
export function useHold(held: boolean): void {
  const { hold } = useFrame();
  useLayoutEffect(() => (held ? hold() : undefined), [held, hold]);
}
