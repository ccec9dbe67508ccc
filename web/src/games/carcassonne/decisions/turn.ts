/** A turn as one gesture: tile, square, rotation and follower are all tried before any is played. */

import { useEffect } from "preact/hooks";
import { useChoice, usePreview } from "../../../ui";
import { type Square, sameSquare, squaresOf } from "../board/squares";
import { NO_FOLLOWER, type Placement, placementsIn } from "../moves";
import { type Figure, figuresOf, type LaidTile, mayFollow, type Table, type View } from "../view";
import { type Misfit, misfitOf, wouldTurnBack } from "./misfit";
import { isFree, markersIn, type Stand, standsIn } from "./stands";

interface Choices {
  /** Which tile of the hand. */
  held?: number;
  rotation: number;
  placement?: Placement;
  picked?: Figure;
  /** The move of the follower step. */
  follower?: string;
  /** A square that was touched, where the tile does not fit. */
  refused?: Square;
}

export interface Turn {
  /** Whether the tile can still be moved. After an undo, only the follower may be left to choose. */
  placing: boolean;
  held: number;
  tile: string;
  rotation: number;
  /** Where the tile in hand fits. */
  squares: Square[];
  /** The tile being tried, or waiting for its follower. */
  draft: LaidTile | undefined;
  /** The view with that tile laid. Undefined while the preview is on its way. */
  withTile: View | undefined;
  /** Whether followers' spots may be still to come: the turn cannot be confirmed without them. */
  waiting: boolean;
  /** The moves that come before the follower step. */
  steps: string[];
  /** Every figure on every spot, refused or not. */
  stands: Stand[];
  /** Those that the tile shows. */
  markers: Stand[];
  /** The figures that have a free spot. */
  usable: Figure[];
  /** The figure to which the markers are narrowed. */
  picked: Figure | undefined;
  stand: Stand | undefined;
  recalling: boolean;
  misfit: Misfit | undefined;
  canTurn: boolean;
  /** The message that says why it cannot. */
  whyFixed: string;
  fits(tile: string): boolean;
  waysAt(square: Square): Placement[];
  /** The way the tile would first lie on a square. */
  firstAt(square: Square): Placement | undefined;
  hold(index: number): void;
  tryAt(square: Square): void;
  showMisfit(square: Square | undefined): void;
  rotate(): void;
  setStand(stand: Stand | undefined): void;
  nextStand(): void;
  pick(figure: Figure | undefined): void;
  nextFigure(): void;
  toggleRecall(): void;
  cancel(): void;
  confirm(): void;
}

/** Null when the viewer has nothing to decide. */
export function useTurn(table: Table): Turn | null {
  const { view, prompt, pending, suggestion } = table;
  const [choices, setChoices] = useChoice<Choices>(prompt, { rotation: 0 }, "turn");
  const { rotation, placement, picked, refused } = choices;
  const steps = placement ? [placement.move] : [];
  const preview = usePreview(table, steps);
  const hand = view.hands[view.current] ?? [];

  // A hint is laid out ready to be confirmed, or changed.
  useEffect(() => {
    if (suggestion?.kind !== "hint") return;
    const [hinted] = placementsIn(suggestion.moves, view);
    setChoices({
      held: hinted && hand.indexOf(hinted.tile),
      rotation: hinted?.rotation ?? 0,
      placement: hinted,
      follower: suggestion.moves.find((move) => move.startsWith("follower ")),
    });
  }, [suggestion]);

  if (!prompt) return null;

  const choose = (next: Choices) => pending || setChoices(next);
  const offered = placementsIn(prompt.moves, view);
  const fits = (letter: string | null) => offered.some((each) => each.tile === letter);
  const held = choices.held ?? hand.findIndex(fits);
  const tile = hand[held] ?? "";
  const placements = offered.filter((each) => each.tile === tile);
  const placing = view.step === "place";
  const draft = placing ? placement : view.tiles.at(-1);
  const withTile = placing ? preview?.view : view;
  const waiting = Boolean(draft && !withTile && mayFollow(view));
  const stands = standsIn(withTile);
  const free = stands.filter(isFree);
  const usable = figuresOf(view, view.current).filter((figure) =>
    free.some((each) => each.figure === figure),
  );
  const markers = markersIn(withTile, picked, choices.follower);
  const stand = free.find(({ move }) => move === choices.follower);
  const recall = withTile?.recall;
  const recalling = Boolean(recall && recall.move === choices.follower);

  const waysAt = (square: Square) => placements.filter((each) => sameSquare(each, square));
  const clockwiseFrom = (start: number, ways: Placement[]) =>
    ways.find((way) => way.rotation >= start) ?? ways[0];
  const firstAt = (square: Square) => clockwiseFrom(rotation, waysAt(square));
  const lay = (next?: Placement) =>
    next && choose({ held, rotation: next.rotation, placement: next });
  const follow = (follower?: string, figure?: Figure) =>
    choose({ ...choices, follower, picked: figure, refused: undefined });
  const setStand = (next?: Stand) => follow(next?.move, next && picked);
  /** The figure takes the place of the one being tried, or its only spot. */
  function pick(figure?: Figure) {
    const own = free.filter((each) => each.figure === figure);
    const next = own.length === 1 ? own[0] : own.find(({ spot }) => spot === stand?.spot);
    follow(next?.move, figure);
  }
  const canTurn = placing && (!placement || waysAt(placement).length > 1);

  return {
    placing,
    held,
    tile,
    rotation,
    squares: squaresOf(view.frontier).filter(firstAt),
    draft,
    withTile,
    waiting,
    steps,
    stands,
    markers,
    usable,
    picked,
    stand,
    recalling,
    misfit: refused && misfitOf({ ...refused, tile, rotation }, view),
    canTurn,
    whyFixed: !placing
      ? "refusal-already_placed"
      : draft && wouldTurnBack(draft, view)
        ? "no-u-turn"
        : "one-way-only",
    fits,
    waysAt,
    firstAt,
    setStand,
    pick,
    hold: (index) => choose({ held: index, rotation: 0 }),
    tryAt: (square) => lay(firstAt(square)),
    showMisfit: (square) => choose({ ...choices, refused: square }),
    rotate() {
      if (!canTurn) return;
      if (placement) lay(clockwiseFrom(rotation + 90, waysAt(placement)));
      else choose({ held, rotation: (rotation + 90) % 360, refused });
    },
    nextStand() {
      const shown = markers.filter(isFree);
      setStand(shown[shown.findIndex(({ move }) => move === stand?.move) + 1]);
    },
    nextFigure() {
      const current = stand?.figure ?? picked;
      pick(usable[current ? usable.indexOf(current) + 1 : 0]);
    },
    toggleRecall: () => recall && follow(recalling ? undefined : recall.move),
    cancel: () => choose({ held, rotation }),
    confirm() {
      if (!draft || waiting || pending) return;
      table.play([...steps, choices.follower ?? NO_FOLLOWER]);
    },
  };
}
