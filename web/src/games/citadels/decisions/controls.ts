/** The choice being made on the screen, which every part of the table reads and changes. */

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { type Scene, type ScreenProps, useChoice, useGesture } from "../../../ui";
import { verbOf } from "../moves";
import { type Caution, type Event, type Quote, type View, withSecrets } from "../view";

/** A power that has been taken up, and now waits for its target. */
export type Aim = "swap" | "look" | "discard" | "decorate";

/** A seat's city, the cast or the deck. */
export type Detail = number | "cast" | "deck";

/** The move that touching something would choose. */
export interface Offer extends Quote {
  move: string;
  /** Whether the viewer may play it now. */
  open: boolean;
}

interface Choice {
  move: string | null;
  /** Tells twin cards apart: the place in its row of the one touched. */
  place: number | undefined;
  aim: Aim | null;
  /** A first step whose preview is on its way. */
  awaited: string | null;
}

const NO_CHOICE: Choice = { move: null, place: undefined, aim: null, awaited: null };

/** First steps that are only previewed, so that giving up does not spend the power. */
const STAGED = /^(claim |use (laboratory|museum|armory)$)/;

export interface Controls extends Scene<View>, Choice {
  /** The moves that the viewer may play; none when the screen is read-only. */
  moves: string[];
  /** Previewed steps that the confirmation will play first. */
  steps: string[];
  /** The places of the cards that the Magician will replace. */
  discards: number[];
  cautions: Record<string, Caution>;
  pending: boolean;
  detail: Detail | null;
  /** The first of these moves that the view quotes. */
  offer(...moves: (string | false)[]): Offer | null;
  /** Whether a hint or a review names a move that starts with one of these. */
  suggests(...moves: string[]): boolean;
  isChosen(offer: Offer | null, place?: number): boolean;
  choose(move: string, place?: number): void;
  takeAim(aim: Aim): void;
  cancel(): void;
  play(...moves: string[]): void;
  show(detail: Detail | null): void;
}

export const ControlsContext = createContext<Controls | null>(null);

export function useControls(): Controls {
  const controls = useContext(ControlsContext);
  if (!controls) throw new Error("This part belongs inside the Citadels screen");
  return controls;
}

export function useNewControls(props: ScreenProps<View, Event>): Controls {
  const { players, prompt, pending, revealed, suggestion } = props;
  const gesture = useGesture(props);
  const [choice, setChoice] = useChoice(prompt, NO_CHOICE);
  const [discards, setDiscards] = useChoice<number[]>(prompt, [], "discards");
  const [detail, show] = useState<Detail | null>(null);
  const view = revealed ? withSecrets(props.view, revealed) : gesture.view;
  const aim = view.step === "redraw" || discards.length > 0 ? "discard" : choice.aim;
  const awaited = gesture.steps.length > 0 ? null : choice.awaited;

  /** A preview that came later would put its step before the new choice. */
  function replace(next: Partial<Choice>): void {
    if (awaited) gesture.choose([]);
    if (discards.length > 0) setDiscards([]);
    setChoice({ ...NO_CHOICE, ...next });
  }

  function isChosen(offer: Offer | null, place?: number): boolean {
    if (!offer) return false;
    if (aim === "discard" && verbOf(offer.move) === "discard") {
      return place !== undefined && discards.includes(place);
    }
    const anyPlace = place === undefined || choice.place === undefined;
    return offer.move === (choice.move ?? awaited) && (anyPlace || place === choice.place);
  }

  function choose(move: string, place?: number): void {
    if (pending) return;
    show(null);
    const again = isChosen({ move, open: true }, place);
    if (STAGED.test(move)) {
      replace({ awaited: again ? null : move, place });
      if (!again) gesture.choose([move]);
    } else if (aim === "discard" && verbOf(move) === "discard" && place !== undefined) {
      const others = discards.filter((other) => other !== place);
      replace({ aim });
      setDiscards(again ? others : [...others, place]);
    } else {
      const stillAimed = verbOf(move) === aim;
      replace({ aim: stillAimed ? aim : null, move: again ? null : move, place });
    }
  }

  return {
    ...choice,
    view,
    players,
    aim,
    awaited,
    discards,
    cautions: prompt?.cautions ?? {},
    moves: gesture.moves,
    steps: gesture.steps,
    pending,
    detail,
    offer(...moves) {
      const move = moves.find((candidate) => candidate && candidate in view.quotes);
      return move ? { ...view.quotes[move], move, open: gesture.moves.includes(move) } : null;
    },
    suggests: (...starts) =>
      (suggestion?.moves ?? []).some((move) =>
        starts.some((start) => move === start || move.startsWith(`${start} `)),
      ),
    isChosen,
    choose,
    takeAim: (next) => replace({ aim: next === aim ? null : next }),
    cancel() {
      replace({});
      gesture.choose([]);
    },
    play(...moves) {
      if (pending) return;
      if (awaited) replace({});
      gesture.commit(...moves);
    },
    show,
  };
}
