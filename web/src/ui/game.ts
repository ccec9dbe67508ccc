/** What a game gives the page, and what the page gives a game's screen. */

import type { ComponentChildren, ComponentType } from "preact";
import type { BaseView as CoreView } from "../generated/core";

export type Options = Record<string, unknown>;

/** Every view also has the options, which each game types for itself. */
export type BaseView = CoreView & { options: object };

/** A log event. A game's own event type may be a union of narrower ones. */
export interface GameEvent {
  type: string;
  seat?: number | null;
  /** Set in a seat's own log when the table played its only move. Worded by `forced-<type>`. */
  forced?: Reason;
}

/** The engine's word on a move: a type, and facts beside it as in an event. */
export interface Reason {
  type: string;
}

/** By move, what it gives up. `play` asks first, in the words of `caution-<type>`. */
export type Cautions = Record<string, Reason>;

export interface Player {
  seat: number;
  /** As typed, or a bot's worded name. */
  name: string;
  /** For a narrow place: a bot's colour alone, or else the name. */
  nickname: string;
  /** 0 to 7: picks the colour and its emblem, and need not equal the seat. */
  colour: number;
  /** Whether this is the seat whose view is shown. */
  you: boolean;
  /** Set when several seats share this device, where "You" would not say who. */
  sharing?: boolean;
  /** Whether the reader plays this seat: not in a replay, after the end, or while a bot has it. */
  controlled: boolean;
  /** The level of the bot that plays the seat, if one does. */
  bot: string | null;
  /** When the seat's time runs out, on the scale of `Date.now()`. */
  deadline: number | null;
  /** The seconds in its time bank, if the table has one, as they stood when it last stopped. */
  bank: number | null;
}

export interface Prompt {
  /** New with each decision: key a half-made choice on it, and it resets by itself. */
  id: string;
  moves: string[];
  cautions: Cautions;
}

/** The seat's view and legal moves as they would be after some steps. */
export interface Preview<View> {
  view: View;
  moves: string[];
  cautions: Cautions;
}

/** Moves to show on the board without playing them. */
export interface Suggestion {
  /** A hint answers the current prompt. A review is of the replay's position, which has none. */
  kind: "hint" | "review";
  seat: number;
  /** One step, or the first steps of a turn, in order. */
  moves: string[];
}

/** Moves that the server repeats for the seat, so that nobody is woken for them. */
export interface Standing {
  /** The engine's `standing_answers`. The table's menu lists them too, as `standing-<move>`. */
  offered: string[];
  chosen: string[];
  set(move: string, on: boolean): Promise<void>;
}

/** What every part of a game may know about the table. */
export interface Scene<View extends BaseView = BaseView> {
  view: View;
  /** By seat. */
  players: Player[];
}

/** On a shared device, everyone watches each `publicMoment` once, in a spectator's view. */
export interface Moments {
  /** The last one that has been watched so. */
  watched: number;
  /** Set while one is being watched. Call it when they have done. */
  onWatched: (() => void) | null;
}

export interface ScreenProps<View extends BaseView = BaseView, Event extends GameEvent = GameEvent>
  extends Scene<View> {
  /** Null when there is nothing to decide, and always for a spectator or in a replay. */
  prompt: Prompt | null;
  /** The viewer's log up to this view; the two change together. See `useNewEvents`. */
  events: Event[];
  /** A replay goes backwards and jumps: show each view at once, and wait for no click. */
  replay: boolean;
  /** In a replay with all revealed, every seat's own view, by seat. */
  revealed: View[] | null;
  /** True while `play` is under way. The view and prompt stay as they were until it ends. */
  pending: boolean;
  /**
   * Plays steps in order, as one gesture, skipping any that the table has answered by itself.
   * A last step with a caution is confirmed first. The steps are kept until the server has them,
   * and a refusal is shown. Resolves to whether they were played.
   */
  play(moves: string[]): Promise<boolean>;
  /** Stores nothing, and waits out a network cut. Null if refused. See also `usePreview`. */
  preview(moves: string[]): Promise<Preview<View> | null>;
  /** The engine's reason for refusing these steps, in words; null if it allows them. */
  whyNot(moves: string[]): Promise<string | null>;
  standing: Standing;
  suggestion: Suggestion | null;
  moments: Moments;
}

export interface OptionsProps<GameOptions = Options> {
  /** Every option, defaults included. */
  options: GameOptions;
  /** The number of seats. */
  players: number;
  /** The options that this number of seats imposes. */
  needed: Partial<GameOptions>;
  /** Changes some options. For all but the host, the kit's fields show their values alone. */
  onChange(changes: Partial<GameOptions>): void;
}

/** One line of a final score. */
export interface ScoreLine {
  label: string;
  /** How the points come about, such as "2 trios × 5". */
  detail?: ComponentChildren;
  icon?: ComponentChildren;
  points: number;
}

/** The default export of `games/<name>/index.ts`. */
export interface GameModule<
  View extends BaseView = BaseView,
  Event extends GameEvent = GameEvent,
  GameOptions = Options,
> {
  /** Fills the middle of the frame. It is mounted afresh when the viewer changes seat. */
  Screen: ComponentType<ScreenProps<View, Event>>;
  OptionsForm: ComponentType<OptionsProps<GameOptions>>;
  /** The options that change with the number of seats, as a preset's do. Defaults follow unasked. */
  followSeats?(options: GameOptions, from: number, to: number): Partial<GameOptions>;
  /**
   * The rules, as `RulesSection`s. The page adds the title and the table of contents. `example` is
   * a spectator's view of a new game, from which to take the cards' figures. `options` are the
   * table's, when the rules are opened at one.
   */
  Rules: ComponentType<{ example: View; options?: GameOptions }>;
  /** Called once, before any part is shown, with that same view: to note the cards' figures. */
  learn?(example: View): void;
  /** Mounted once beside any of the game's parts: the place for its `Sprite`s. */
  Art?: ComponentType;
  /**
   * An event in the log, usually a `LogLine`, `LogHeading` or `LogCard`. Null hides it, and
   * undefined leaves the usual line, `event-<type>`, which is also what screen readers hear.
   */
  logEntry?(event: Event, scene: Scene<View>): ComponentChildren;
  /** The lines that add up to a seat's final score. */
  breakdown(seat: number, scene: Scene<View>, events: Event[]): ScoreLine[];
  /** A sentence under the ranking, such as the tie-break that decided it. */
  endNote?(scene: Scene<View>): string | null;
  /** A move in a few words, for hints and reviews: "Build the Castle". The view is before it. */
  describeMove(move: string, scene: Scene<View>): string;
  /** Whether a review marks a turn's steps all at once, rather than its last after the others. */
  marksWholeTurns?: boolean;
  /** Whether a replay goes a turn at a time, as it should where a turn is one gesture. */
  replaysWholeTurns?: boolean;
  /** The round that a log has reached, to end a phrase: "in round 3". A review else counts turns. */
  inRound?(events: Event[]): string;
  /** The kind of the decision asked. A newcomer reads `explain-<kind>` the first time. */
  decisionKind(view: View, prompt: Prompt): string | null;
  /** How far the game has come, for the home page: "29 tiles left". */
  progress(view: View): string;
  /** Whether seats have secrets, so that a shared device needs a cover. True if left out. */
  hasSecrets?(view: View): boolean;
  /** The number, from 1, of a moment for all to watch that has just come, such as a reveal; or 0. */
  publicMoment?(view: View): number;
}
