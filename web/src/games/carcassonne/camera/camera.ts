/** Which part of the board is shown: what the player chose, or else what they need to see. */

import { type Point, TILE } from "../art/shapes";
import {
  type Area,
  areaOf,
  centreOf,
  middleOf,
  type Square,
  squareAt,
  viewBoxOf,
} from "../board/squares";
import { clamp, MARGIN, Viewport } from "./viewport";

/** A young board is not blown up to fill the screen. */
const LARGEST_OVERVIEW = 1.3;
/** How much of its neighbours is shown with a square that is brought into sight. */
const AROUND = 0.7 * TILE;
/** How far inside a square a finger is left by the zoom, in pixels of the screen. */
const UNDER_THE_FINGER = 20;

interface Visit {
  area: Area;
  leastScale: number;
  /** The height to leave above or below it for a card, in pixels of the screen. */
  card: number;
}

/** As much of the board as tiles of the least width allow, all of it, or the player's own scale. */
type Framing = "playable" | "whole" | number;

export class Camera extends Viewport {
  private leastScale = 0;
  private framing: Framing = "playable";
  /** What is being looked at for a while. The framing and the focus wait for its end. */
  private visited: Visit | null = null;
  /** The last touch: its point of the frame, and its square. */
  private finger: { at: Point; on: Square } | null = null;
  private focus: Point;

  constructor(start: Square = { x: 0, y: 0 }) {
    super();
    this.focus = centreOf(start);
  }

  /** Tells how far the board now extends, and the least width of a tile unless the player zooms. */
  follow(whole: Area, pixels: number): void {
    this.whole = whole;
    this.leastScale = pixels / TILE;
    this.reframe();
  }

  showAll(): void {
    this.framing = this.scaleToFit(this.whole) < this.leastScale ? "whole" : "playable";
    this.leave();
  }

  /** Goes to these squares without zooming. If they do not all fit, it shows at least the first. */
  goTo(squares: Square[]): void {
    this.focus = middleOf(areaOf(squares));
    this.keepInSight(squares.slice(0, 1));
    this.leave();
  }

  /** Moves no more than it takes to show these squares, if they fit, once any visit is over. */
  keepInSight(squares: Square[]): void {
    const area = areaOf(squares);
    const [x, y] = middleOf(area);
    const [focusX, focusY] = this.restingFocus;
    const [width, height] = this.size;
    const slackAcross = (width / this.restingScale - area.width) / 2;
    const slackDown = (height / this.restingScale - area.height) / 2;
    if (slackAcross < 0 || slackDown < 0) return;
    if (Math.abs(x - focusX) <= slackAcross && Math.abs(y - focusY) <= slackDown) return;
    const [across, down] = [Math.max(0, slackAcross - AROUND), Math.max(0, slackDown - AROUND)];
    this.focus = [clamp(focusX, x - across, x + across), clamp(focusY, y - down, y + down)];
    this.reframe();
  }

  /** Shows squares until `leave`, with tiles of `pixels` or more. It moves only if need be. */
  visit(squares: Square[], pixels = 0, card = 0): void {
    this.visited = { area: areaOf(squares), leastScale: pixels / TILE, card };
    this.reframe();
    this.finger = null;
  }

  /** Notes a touch on the screen, for the visit that it may lead to. */
  withFingerAt(point: Point): void {
    this.finger = { at: this.inFrame(point), on: squareAt(this.pointShownAt(...point)) };
  }

  leave(): void {
    this.visited = null;
    this.reframe();
  }

  private get restingScale(): number {
    if (typeof this.framing === "number") return this.framing;
    const overview = Math.min(this.scaleToFit(this.whole), LARGEST_OVERVIEW);
    return this.framing === "whole" ? overview : Math.max(overview, this.leastScale);
  }

  /** Unless the player chose it, the focus moves so as to show no more bare table than need be. */
  private get restingFocus(): Point {
    if (typeof this.framing === "number") return this.focus;
    const { left, top, width, height } = this.whole;
    const [[x, y], [across, down]] = [this.focus, this.middle];
    return [
      left + within(width, x - left, (across - MARGIN) / this.restingScale),
      top + within(height, y - top, (down - MARGIN) / this.restingScale),
    ];
  }

  /** Keeps the framing that the player has just made. */
  protected adopt(): void {
    if (this.visited) return;
    this.framing = this.transform.k;
    this.focus = this.transform.invert(this.middle);
  }

  protected reframe(): void {
    if (this.visited) this.reveal(this.visited);
    else this.place(this.restingFocus, this.restingScale);
  }

  private reveal({ area, leastScale, card }: Visit): void {
    const [width, height] = this.size;
    const scale = Math.min(Math.max(this.transform.k, leastScale), this.scaleToFit(area, card));
    const [halfWidth, halfHeight] = [(area.width * scale) / 2, (area.height * scale) / 2];
    const [x, y] = this.transform.apply([...middleOf(area)]);
    const inSight = x === within(width, x, halfWidth) && y === within(height, y, halfHeight);
    const cardFits = Math.max(y, height - y) - halfHeight >= card;
    if (inSight && cardFits && scale === this.transform.k) return;
    const across = within(width, x, halfWidth + AROUND * scale);
    const down = card + within(height - card, y - card, halfHeight + AROUND * scale);
    // A square that was just touched stays under the finger, even if less is seen around it.
    const { at, on } = this.finger ?? {};
    const held = at && on && card === 0 && viewBoxOf(areaOf([on])) === viewBoxOf(area);
    const reach = Math.max(0, halfWidth - UNDER_THE_FINGER);
    const near = (wanted: number, finger: number, length: number) =>
      within(length, clamp(wanted, finger - reach, finger + reach), halfWidth);
    this.place(
      middleOf(area),
      scale,
      held ? [near(across, at[0], width), near(down, at[1], height)] : [across, down],
    );
  }
}

/** The nearest position along `length` that leaves `room` on both sides, or else the middle. */
function within(length: number, position: number, room: number): number {
  return 2 * room > length ? length / 2 : clamp(position, room, length - room);
}
