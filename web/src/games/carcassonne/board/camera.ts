/** Pan and zoom. The whole board is one layer, moved by a CSS transform with no rendering. */

import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type Point, TILE } from "../art/shapes";
import { type Area, areaOf, type Square } from "../squares";

/** Unless the whole board needs less. */
const SMALLEST = 0.16;
const LARGEST = 2.6;
/** A young board is not blown up to fill the screen. */
const LARGEST_OVERVIEW = 1.3;
/** Under this, a tile is smaller than a finger. */
const FAR = 0.44;
const MARGIN = 10;

export class Camera {
  /** Until the player moves the board, it keeps all of itself in sight. */
  private following = true;
  private whole: Area = areaOf([]);
  private frame: HTMLElement | null = null;
  private readonly behaviour = zoom<HTMLElement, unknown>().clickDistance(6);

  /** Returns the function that lets go of the elements. */
  attach(frame: HTMLElement, layer: HTMLElement): () => void {
    this.frame = frame;
    this.behaviour
      .constrain((transform) => {
        // Some of the board always stays in the middle of the frame.
        const [x, y] = transform.invert([frame.clientWidth / 2, frame.clientHeight / 2]);
        const { left, top, width, height } = this.whole;
        return transform.translate(
          x - clamp(x, left, left + width),
          y - clamp(y, top, top + height),
        );
      })
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent) this.following = false;
        const first = layer.style.transform === "";
        layer.dataset.motion = sourceEvent ? "drag" : first ? "none" : "glide";
        layer.style.transform = `translate(${transform.x}px, ${transform.y}px) scale(${transform.k})`;
      })
      .on("end", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (layer.dataset.motion === "drag") layer.dataset.motion = "none";
        // This restyles the whole board, so it waits for the fingers to lift.
        layer.style.setProperty("--zoom", String(transform.k));
        layer.toggleAttribute("data-far", transform.k < FAR);
      });
    select(frame).call(this.behaviour).on("dblclick.zoom", null);
    const resizes = new ResizeObserver(() => this.follow(this.whole));
    resizes.observe(frame);
    return () => {
      resizes.disconnect();
      select(frame).on(".zoom", null);
      this.frame = null;
    };
  }

  /** Tells how far the board now extends. */
  follow(whole: Area): void {
    this.whole = whole;
    this.behaviour.scaleExtent([Math.min(SMALLEST, this.scaleToFit(whole)), LARGEST]);
    if (this.following) this.showAll();
  }

  showAll(): void {
    this.following = true;
    this.centre(this.whole, Math.min(this.scaleToFit(this.whole), LARGEST_OVERVIEW));
  }

  /** Brings squares into sight, moving only if need be, with tiles of `pixels` or more. */
  reveal(squares: Square[], pixels = 0): void {
    if (!this.frame) return;
    const area = areaOf(squares);
    const now = zoomTransform(this.frame);
    const scale = Math.min(Math.max(now.k, pixels / TILE), this.scaleToFit(area));
    const { clientWidth, clientHeight } = this.frame;
    const [halfWidth, halfHeight] = [(area.width * scale) / 2, (area.height * scale) / 2];
    const [x, y] = now.apply([area.left + area.width / 2, area.top + area.height / 2]);
    const inSight =
      x === within(clientWidth, x, halfWidth) && y === within(clientHeight, y, halfHeight);
    if (inSight && scale === now.k) return;
    // The squares stay under the pointer if they can, with some of their neighbours in sight.
    const around = 0.7 * TILE * scale;
    this.following = false;
    this.centre(area, scale, [
      within(clientWidth, x, halfWidth + around),
      within(clientHeight, y, halfHeight + around),
    ]);
  }

  /** Returns the function that comes back to the present framing. */
  bookmark(): () => void {
    const { following, frame } = this;
    const transform = frame ? zoomTransform(frame) : zoomIdentity;
    return () => {
      if (following) this.showAll();
      else if (this.frame) this.behaviour.transform(select(this.frame), transform);
    };
  }

  get far(): boolean {
    return this.frame !== null && zoomTransform(this.frame).k < FAR;
  }

  zoomBy(factor: number): void {
    this.following = false;
    if (this.frame) this.behaviour.scaleBy(select(this.frame), factor);
  }

  panBy(squares: Square): void {
    this.following = false;
    if (this.frame)
      this.behaviour.translateBy(select(this.frame), -squares.x * TILE, -squares.y * TILE);
  }

  /** The point of the board at a point of the screen. */
  pointAt(x: number, y: number): Point {
    if (!this.frame) return [0, 0];
    const { left, top } = this.frame.getBoundingClientRect();
    return zoomTransform(this.frame).invert([x - left, y - top]);
  }

  /** Where a point of the board is on the screen. */
  boxAt([x, y]: Point): DOMRect | null {
    if (!this.frame) return null;
    const { left, top } = this.frame.getBoundingClientRect();
    const [across, down] = zoomTransform(this.frame).apply([x, y]);
    return new DOMRect(left + across, top + down);
  }

  private scaleToFit({ width, height }: Area): number {
    if (!this.frame) return 1;
    const { clientWidth, clientHeight } = this.frame;
    const scale = Math.min(
      (clientWidth - 2 * MARGIN) / width,
      (clientHeight - 2 * MARGIN) / height,
    );
    return clamp(scale, 0.01, LARGEST);
  }

  private centre({ left, top, width, height }: Area, scale: number, at?: Point): void {
    if (!this.frame) return;
    const [x, y] = at ?? [this.frame.clientWidth / 2, this.frame.clientHeight / 2];
    const transform = zoomIdentity
      .translate(x, y)
      .scale(scale)
      .translate(-left - width / 2, -top - height / 2);
    this.behaviour.transform(select(this.frame), transform);
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The nearest position along `length` that leaves `room` on both sides, or else the middle. */
function within(length: number, position: number, room: number): number {
  return 2 * room > length ? length / 2 : clamp(position, room, length - room);
}
