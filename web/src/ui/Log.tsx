/** The pieces of the log, for a game's `logEntry`. */

import type { ComponentChildren } from "preact";
import { useScene } from "./context";
import { Emblem } from "./Emblem";
import type { GameEvent, Player, Scene } from "./game";
import { signed, wordsFor } from "./i18n";

/** An event's variables: `seat` also gives `$who` and `$you`, and `target` `$whom` and `$atYou`. */
export function eventFacts(
  event: GameEvent,
  players: Player[],
  name: (player: Player) => ComponentChildren = (player) => player.name,
): object {
  const facts: Record<string, unknown> = { ...event };
  const actor = typeof facts.seat === "number" && players[facts.seat];
  const target = typeof facts.target === "number" && players[facts.target];
  if (actor) Object.assign(facts, { who: name(actor), you: actor.you });
  if (target) Object.assign(facts, { whom: name(target), atYou: target.you });
  return facts;
}

/** What the table played for the viewer and why, if the engine gave a reason. */
export function forcedText({ forced }: GameEvent, { view, players }: Scene): string | null {
  const { t, has } = wordsFor(view.game);
  const key = `forced-${forced?.type}`;
  return forced && has(key) ? t(key, eventFacts(forced, players)) : null;
}

/** `event-<type>` as plain text. */
export function eventText(event: GameEvent, scene: Scene): string {
  const { t } = wordsFor(scene.view.game);
  return forcedText(event, scene) ?? t(`event-${event.type}`, eventFacts(event, scene.players));
}

/** `event-<type>`, with the names in bold. */
export function EventSentence({ event }: { event: GameEvent }) {
  const { view, players } = useScene();
  const facts = eventFacts(event, players, ({ name }) => (
    <b>
      <bdi>{name}</bdi>
    </b>
  ));
  return <>{wordsFor(view.game).rich(`event-${event.type}`, facts)}</>;
}

interface LineProps {
  /** Whose emblem opens the line. */
  seat?: number | null | undefined;
  /** A small picture at the end of the line, such as the tile placed. */
  picture?: ComponentChildren;
  children: ComponentChildren;
}

export function LogLine({ seat, picture, children }: LineProps) {
  const player = useScene().players[seat ?? -1];
  return (
    <div class="log-line">
      {player ? <Emblem colour={player.colour} size={18} /> : <span class="log-dot" />}
      <div class="log-text">{children}</div>
      {picture && <div class="log-picture">{picture}</div>}
    </div>
  );
}

export function LogHeading({ children }: { children: ComponentChildren }) {
  return <h3 class="log-heading">{children}</h3>;
}

interface CardProps {
  title: ComponentChildren;
  /** The arithmetic, or the reason. */
  detail?: ComponentChildren;
  icon?: ComponentChildren;
  /** Who gains or loses `points`. */
  seats?: number[];
  points?: number;
  /** Anything else, at the end. */
  children?: ComponentChildren;
}

/** A parchment card, for an award or another event that should stand out. */
export function LogCard({ title, detail, icon, seats = [], points, children }: CardProps) {
  const { players } = useScene();
  return (
    <div class="log-card parchment">
      {icon}
      <div class="log-text">
        <b>{title}</b>
        {detail && <small>{detail}</small>}
      </div>
      {players
        .filter(({ seat }) => seats.includes(seat))
        .map(({ seat, colour, name }) => (
          <Emblem key={seat} colour={colour} size={20} label={name} />
        ))}
      {points !== undefined && (
        <b class={`log-points ${points < 0 ? "loss" : "gain"}`}>{signed(points)}</b>
      )}
      {children}
    </div>
  );
}
