/** A turn as one gesture: tile, square, rotation and follower are all tried before any is played. */

import { useEffect } from "preact/hooks";
import { useChoice, usePreview } from "../../../ui";
import { type Square, sameSquare, squaresOf } from "../board/squares";
import { NO_FOLLOWER, type Placement, placementsIn } from "../moves";
import type { LaidTile, Spot, Table, View } from "../view";
import { type Misfit, misfitOf } from "./misfit";

interface Choices {
  /** Which tile of the hand. */
  held?: number;
  rotation: number;
  placement?: Placement;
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
  follower: Spot | undefined;
  misfit: Misfit | undefined;
  canTurn: boolean;
  fits(tile: string): boolean;
  waysAt(square: Square): Placement[];
  /** The way the tile would first lie on a square. */
  firstAt(square: Square): Placement | undefined;
  hold(index: number): void;
  tryAt(square: Square): void;
  showMisfit(square: Square | undefined): void;
  rotate(): void;
  setFollower(spot: Spot | undefined): void;
  nextFollower(): void;
  cancel(): void;
  confirm(): void;
}

/** Null when the viewer has nothing to decide. */
export function useTurn(table: Table): Turn | null {
  const { view, prompt, pending, suggestion } = table;
  const [choices, setChoices] = useChoice<Choices>(prompt, { rotation: 0 }, "turn");
  const { rotation, placement, refused } = choices;
  const preview = usePreview(table, placement ? [placement.move] : []);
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
  const free = withTile?.spots.filter(({ refusal }) => !refusal) ?? [];
  const waiting = Boolean(draft && !withTile && view.supply[view.current]);
  const follower = free.find(({ move }) => move === choices.follower);

  const waysAt = (square: Square) => placements.filter((each) => sameSquare(each, square));
  const clockwiseFrom = (start: number, ways: Placement[]) =>
    ways.find((way) => way.rotation >= start) ?? ways[0];
  const firstAt = (square: Square) => clockwiseFrom(rotation, waysAt(square));
  const lay = (next?: Placement) =>
    next && choose({ held, rotation: next.rotation, placement: next });
  const setFollower = (spot?: Spot) =>
    choose({ ...choices, follower: spot?.move, refused: undefined });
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
    follower,
    misfit: refused && misfitOf({ ...refused, tile, rotation }, view),
    canTurn,
    fits,
    waysAt,
    firstAt,
    setFollower,
    hold: (index) => choose({ held: index, rotation: 0 }),
    tryAt: (square) => lay(firstAt(square)),
    showMisfit: (square) => choose({ ...choices, refused: square }),
    rotate() {
      if (!canTurn) return;
      if (placement) lay(clockwiseFrom(rotation + 90, waysAt(placement)));
      else choose({ held, rotation: (rotation + 90) % 360, refused });
    },
    nextFollower: () => setFollower(free[follower ? free.indexOf(follower) + 1 : 0]),
    cancel: () => choose({ held, rotation }),
    confirm() {
      if (!draft || waiting || pending) return;
      table.play([...(placement ? [placement.move] : []), choices.follower ?? NO_FOLLOWER]);
    },
  };
}
