/** Pan and zoom. The whole board is one layer, moved by a CSS transform with no rendering. */

import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type Point, TILE } from "../art/shapes";
import { type Area, areaOf, centreOf, middleOf, type Square } from "../squares";

/** The width of a tile, in pixels, that a finger needs. */
export const FINGER = 44;

/** Unless the whole board needs less. */
const SMALLEST = 0.16;
const LARGEST = 2.6;
/** A young board is not blown up to fill the screen. */
const LARGEST_OVERVIEW = 1.3;
const MARGIN = 10;
/** A press that slips by no more than this is a click, and not a drag. */
const SLIP = 6;
/** How much of its neighbours is shown with a square that is brought into sight. */
const AROUND = 0.7 * TILE;

/** As much of the board as tiles of the least width allow, all of it, or the player's own scale. */
type Framing = "playable" | "whole" | number;

export class Camera {
  /** The part of the board that is in the frame. */
  readonly sight = signal<Area | null>(null);

  private frame: HTMLElement | null = null;
  private whole: Area = areaOf([]);
  private leastScale = 0;
  private framing: Framing = "playable";
  /** What is being looked at for a while. The framing and the focus wait for its end. */
  private visited: { area: Area; scale: number } | null = null;
  private focus: Point;
  private readonly behaviour = zoom<HTMLElement, unknown>().clickDistance(SLIP);

  constructor(start: Square = { x: 0, y: 0 }) {
    this.focus = centreOf(start);
  }

  /** Returns the function that lets go of the elements. */
  attach(frame: HTMLElement, layer: HTMLElement): () => void {
    this.frame = frame;
    let start = zoomIdentity;
    this.behaviour
      .constrain((transform) => {
        // Some of the board always stays in the middle of the frame.
        const [x, y] = transform.invert(this.middle);
        const { left, top, width, height } = this.whole;
        return transform.translate(
          x - clamp(x, left, left + width),
          y - clamp(y, top, top + height),
        );
      })
      .on("start", () => {
        start = this.transform;
      })
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        const slipped = Math.hypot(transform.x - start.x, transform.y - start.y);
        if (sourceEvent && (slipped > SLIP || transform.k !== start.k)) this.adopt();
        const first = layer.style.transform === "";
        layer.dataset.motion = sourceEvent ? "drag" : first ? "none" : "glide";
        layer.style.transform = `translate(${transform.x}px, ${transform.y}px) scale(${transform.k})`;
      })
      .on("end", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (layer.dataset.motion === "drag") layer.dataset.motion = "none";
        // This restyles the whole board, so it waits for the fingers to lift.
        layer.style.setProperty("--zoom", String(transform.k));
        layer.toggleAttribute("data-far", this.far);
        const [left, top] = transform.invert([0, 0]);
        const [width, height] = this.size;
        this.sight.value = { left, top, width: width / transform.k, height: height / transform.k };
      });
    select(frame).call(this.behaviour).on("dblclick.zoom", null);
    const resizes = new ResizeObserver(() => this.reframe());
    resizes.observe(frame);
    return () => {
      resizes.disconnect();
      select(frame).on(".zoom", null);
      this.frame = null;
    };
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

  /** Goes to a square, at the same scale. */
  goTo(square: Square): void {
    if (this.visited) {
      this.place(centreOf(square), this.transform.k);
    } else {
      this.focus = centreOf(square);
      this.reframe();
    }
  }

  /** Moves no more than it takes to show these squares, if they fit, once any visit is over. */
  keepInSight(squares: Square[]): void {
    const area = areaOf(squares);
    const [[x, y], [focusX, focusY], [width, height]] = [
      middleOf(area),
      this.restingFocus,
      this.size,
    ];
    const slackAcross = (width / this.restingScale - area.width) / 2;
    const slackDown = (height / this.restingScale - area.height) / 2;
    if (slackAcross < 0 || slackDown < 0) return;
    if (Math.abs(x - focusX) <= slackAcross && Math.abs(y - focusY) <= slackDown) return;
    const [across, down] = [Math.max(0, slackAcross - AROUND), Math.max(0, slackDown - AROUND)];
    this.focus = [clamp(focusX, x - across, x + across), clamp(focusY, y - down, y + down)];
    this.reframe();
  }

  /** Shows squares until `leave`, with tiles of `pixels` or more. It moves only if need be. */
  visit(squares: Square[], pixels = 0): void {
    this.visited = { area: areaOf(squares), scale: pixels / TILE };
    this.reframe();
  }

  leave(): void {
    this.visited = null;
    this.reframe();
  }

  zoomBy(factor: number): void {
    if (this.frame) this.behaviour.scaleBy(select(this.frame), factor);
    this.adopt();
  }

  panBy({ x, y }: Square): void {
    if (this.frame) this.behaviour.translateBy(select(this.frame), -x * TILE, -y * TILE);
    this.adopt();
  }

  /** Whether a tile is smaller than a finger. */
  get far(): boolean {
    return this.transform.k < FINGER / TILE;
  }

  /** The point of the board at a point of the screen. */
  pointAt(x: number, y: number): Point {
    const { left = 0, top = 0 } = this.frame?.getBoundingClientRect() ?? {};
    return this.transform.invert([x - left, y - top]);
  }

  /** Where a point of the board is on the screen. */
  boxAt([x, y]: Point): DOMRect {
    const { left = 0, top = 0 } = this.frame?.getBoundingClientRect() ?? {};
    const [across, down] = this.transform.apply([x, y]);
    return new DOMRect(left + across, top + down);
  }

  private get transform() {
    return this.frame ? zoomTransform(this.frame) : zoomIdentity;
  }

  private get size(): Point {
    return [this.frame?.clientWidth ?? 0, this.frame?.clientHeight ?? 0];
  }

  private get middle(): [number, number] {
    const [width, height] = this.size;
    return [width / 2, height / 2];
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
  private adopt(): void {
    if (this.visited) return;
    this.framing = this.transform.k;
    this.focus = this.transform.invert(this.middle);
  }

  private reframe(): void {
    this.behaviour.scaleExtent([Math.min(SMALLEST, this.scaleToFit(this.whole)), LARGEST]);
    if (this.visited) this.reveal(this.visited.area, this.visited.scale);
    else this.place(this.restingFocus, this.restingScale);
  }

  private reveal(area: Area, leastScale: number): void {
    const [width, height] = this.size;
    const scale = Math.min(Math.max(this.transform.k, leastScale), this.scaleToFit(area));
    const [halfWidth, halfHeight] = [(area.width * scale) / 2, (area.height * scale) / 2];
    const [x, y] = this.transform.apply([...middleOf(area)]);
    const inSight = x === within(width, x, halfWidth) && y === within(height, y, halfHeight);
    if (inSight && scale === this.transform.k) return;
    // The squares stay under the pointer if they can.
    this.place(middleOf(area), scale, [
      within(width, x, halfWidth + AROUND * scale),
      within(height, y, halfHeight + AROUND * scale),
    ]);
  }

  private scaleToFit(area: Area): number {
    const [width, height] = this.size;
    const scale = Math.min((width - 2 * MARGIN) / area.width, (height - 2 * MARGIN) / area.height);
    return clamp(scale, 0.01, LARGEST);
  }

  /** Puts a point of the board at a point of the frame. */
  private place([x, y]: Point, scale: number, [across, down]: Point = this.middle): void {
    const transform = zoomIdentity.translate(across, down).scale(scale).translate(-x, -y);
    if (this.frame) this.behaviour.transform(select(this.frame), transform);
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The nearest position along `length` that leaves `room` on both sides, or else the middle. */
function within(length: number, position: number, room: number): number {
  return 2 * room > length ? length / 2 : clamp(position, room, length - room);
}
