import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { useScene } from "../../ui/context";
import type { GameEvent, GameModule, Scene } from "../../ui/game";
import { t, wordsFor } from "../../ui/i18n";
import { EventSentence, eventText, forcedText, LogLine } from "../../ui/Log";
import { type Entry, isTableEvent } from "./log";

/** A long game has thousands of lines, and the log is drawn again with each move. */
const PAGE = 120;
const NEAR_THE_END_PX = 60;

/** A list that follows its newest line, unless the reader has scrolled up. */
export function Feed({ label, children }: { label: string; children: ComponentChildren }) {
  const box = useRef<HTMLElement>(null);
  const lines = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const scrolledTo = useRef(0);
  function follow() {
    if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }

  useLayoutEffect(follow);
  useLayoutEffect(() => {
    // A sheet opens, a phone's keyboard shrinks the box, or a game shows lines that it kept back.
    const resizing = new ResizeObserver(follow);
    for (const element of [box.current, lines.current]) if (element) resizing.observe(element);
    return () => resizing.disconnect();
  }, []);

  return (
    <section
      ref={box}
      class="feed"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) following.current = true;
        // The list may have grown since `follow` scrolled: only going up is the reader's doing.
        else if (scrollTop < scrolledTo.current) following.current = false;
        scrolledTo.current = scrollTop;
      }}
    >
      <div ref={lines}>{children}</div>
    </section>
  );
}

interface Props {
  module: GameModule;
  entries: Entry[];
  /** Where the entries start that the viewer had not seen on coming back. */
  newFrom?: number | undefined;
}

export function LogList({ module, entries, newFrom }: Props) {
  const [length, setLength] = useState(PAGE);
  const scene = useScene();
  const shows = ({ event }: Entry) =>
    Boolean(forcedText(event, scene) || drawn(event, module, scene));
  // The line parts what was seen from what was not, so it needs some of each.
  const parted = newFrom && entries.some((entry) => entry.index < newFrom && shows(entry));
  const firstNew = parted && entries.find((entry) => entry.index >= newFrom && shows(entry));
  return (
    <>
      {!entries.some(shows) && <p class="feed-empty">{t("log-empty")}</p>}
      {entries.length > length && (
        <Button class="log-earlier" onClick={() => setLength(length + 2 * PAGE)}>
          {t("log-earlier")}
        </Button>
      )}
      <ol class="log">
        {entries.slice(-length).map((entry) => (
          <li key={entry.index}>
            {entry === firstNew && <p class="log-new">{t("since-last-look")}</p>}
            <Logged event={entry.event} module={module} />
          </li>
        ))}
      </ol>
    </>
  );
}

function Logged({ event, module }: { event: GameEvent; module: GameModule }) {
  const scene = useScene();
  const reason = forcedText(event, scene);
  if (reason) return <LogLine seat={scene.view.seat}>{reason}</LogLine>;
  const line = drawn(event, module, scene);
  return (
    <>
      {line}
      {line && event.forced && <p class="log-forced">{t("only-move")}</p>}
    </>
  );
}

/** Null if the game hides it. */
export function drawn(event: GameEvent, module: GameModule, scene: Scene): ComponentChildren {
  const own = isTableEvent(event) ? undefined : module.logEntry?.(event, scene);
  if (own !== undefined) return own;
  return (
    <LogLine seat={event.seat}>
      <EventSentence event={event} />
    </LogLine>
  );
}

const MOST_ANNOUNCED = 20;

/** Reads the latest events to a screen reader, then `closing`. */
export function Announcer({ entries, closing }: { entries: Entry[]; closing: string }) {
  const scene = useScene();
  const last = entries.at(-1)?.index ?? -1;
  const told = useRef({ from: last, to: last });
  if (last !== told.current.to) told.current = { from: told.current.to, to: last };
  const { has } = wordsFor(scene.view.game);
  const fresh = entries
    .slice(-MOST_ANNOUNCED)
    .filter(({ index, event }) => index > told.current.from && has(`event-${event.type}`));
  return (
    <div class="unseen announcer" role="log" aria-live="polite">
      {fresh.map(({ index, event }) => (
        <p key={index}>{eventText(event, scene)}</p>
      ))}
      <p key={closing}>{closing}</p>
    </div>
  );
}
