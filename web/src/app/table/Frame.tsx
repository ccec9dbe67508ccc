/** The one frame around every game's screen, at a live table and in a replay. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { FrameContext, SceneContext } from "../../ui/context";
import type { GameModule, ScreenProps } from "../../ui/game";
import type { IconName } from "../../ui/Icon";
import { roomy } from "../../ui/media";
import { Sheet } from "../../ui/Sheet";
import { gameTitle } from "../games";
import { TopBar, type TopBarProps } from "../shell/TopBar";

export interface Tab {
  name: string;
  title: string;
  content: ComponentChildren;
  unread?: number;
}

export interface SideState {
  tab: string;
  /** Whether the phone's sheet is up. */
  open: boolean;
}

interface Props {
  module: GameModule;
  screen: ScreenProps;
  /** A change of it mounts the screen afresh. */
  viewer: string;
  continuous: boolean;
  hold(): () => void;
  tabs: Tab[];
  side: SideState;
  onSide(side: SideState): void;
  /** The phone's button for the side's sheet. */
  sideButton: { icon: IconName; label: string };
  tools?: ComponentChildren;
  menu?: TopBarProps["menu"];
  /** Over the top of the game. */
  notices?: ComponentChildren;
  /** A notice about the position, which therefore stands clear of the game. */
  advice?: ComponentChildren;
  /** Under the game's action bar. */
  footer?: ComponentChildren;
  /** Sheets, and whatever else needs the scene. */
  children?: ComponentChildren;
}

export function Frame(props: Props) {
  const { module, screen, viewer, continuous, hold, tabs, side, onSide, sideButton } = props;
  const { view, players, prompt } = screen;
  const [status] = useState(() => document.createElement("div"));
  const [dock] = useState(() => document.createElement("div"));
  const slots = useMemo(() => ({ status, dock, hold, continuous }), [hold, continuous]);
  const scene = useMemo(() => ({ view, players }), [view, players]);
  const game = useMemo(() => <module.Screen key={viewer} {...screen} />, [screen, viewer]);
  const unread = tabs.find((tab) => tab.unread);
  const openSide = () => onSide({ tab: unread?.name ?? side.tab, open: true });

  const stage = useRef<HTMLElement>(null);
  useEffect(() => {
    // The button just pressed may be gone: the keyboard starts again from the board.
    if (document.activeElement === document.body) stage.current?.focus({ preventScroll: true });
  }, [prompt?.id]);

  const advice = <div class="advice">{props.advice}</div>;
  const panels = <Tabs tabs={tabs} current={side.tab} onPick={(tab) => onSide({ ...side, tab })} />;
  return (
    <SceneContext.Provider value={scene}>
      <div class="frame" data-prompt={prompt?.id} data-pending={screen.pending || undefined}>
        {module.Art && <module.Art />}
        <TopBar
          title={gameTitle(view.game)}
          game={view.game}
          options={{ ...view.options }}
          status={<Slot class="top-status" element={status} />}
          menu={props.menu}
        >
          {props.tools}
          <span class="badged" hidden={roomy.value}>
            <Button look="quiet" {...sideButton} onClick={openSide} />
            {unread && <span class="badge">{unread.unread}</span>}
          </span>
        </TopBar>
        <main ref={stage} class="play" tabIndex={-1}>
          {!roomy.value && advice}
          <div class="notices">{props.notices}</div>
          <div class="stage wood">
            <FrameContext.Provider value={slots}>{game}</FrameContext.Provider>
          </div>
          <div class="dock">
            <div
              class="grip narrow-only"
              aria-hidden="true"
              onClick={openSide}
              onTouchMove={openSide}
            />
            <Slot class="dock-slot" element={dock} />
            {props.footer}
          </div>
        </main>
        {roomy.value && (
          <aside class="side">
            {panels}
            {advice}
          </aside>
        )}
        {!roomy.value && side.open && (
          <Sheet
            class="side-sheet"
            title={sideButton.label}
            onClose={() => onSide({ ...side, open: false })}
          >
            {panels}
          </Sheet>
        )}
        {props.children}
      </div>
    </SceneContext.Provider>
  );
}

/** Shows an element that a screen fills through a portal. */
function Slot({ element, class: name }: { element: HTMLElement; class: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(element), [element]);
  return <div ref={holder} class={name} />;
}

function Tabs(props: { tabs: Tab[]; current: string; onPick(tab: string): void }) {
  const { tabs, current, onPick } = props;
  return (
    <>
      <div class="tabs">
        {tabs.map(({ name, title, unread }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === current}
            onClick={() => onPick(name)}
          >
            {title}
            {unread ? <span class="badge">{unread}</span> : null}
          </button>
        ))}
      </div>
      <div class="tab-panel" key={current}>
        {tabs.find(({ name }) => name === current)?.content}
      </div>
    </>
  );
}
