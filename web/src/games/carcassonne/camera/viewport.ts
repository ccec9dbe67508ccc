/** Pan and zoom. The whole board is one layer, moved by a CSS transform with no rendering. */

import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type Point, TILE } from "../art/shapes";
import { type Area, areaOf, type Square } from "../board/squares";

/** The width of a tile, in pixels, that a finger needs. */
export const FINGER = 44;
export const MARGIN = 10;

/** Unless the whole board needs less. */
const SMALLEST = 0.16;
const LARGEST = 2.6;
/** A press that slips by no more than this is a click, and not a drag. */
const SLIP = 6;

export abstract class Viewport {
  /** The part of the board that is in the frame. */
  readonly sight = signal<Area | null>(null);
  /** Pixels of the screen to one of the board, as of the last move. */
  readonly scale = signal(1);

  protected whole: Area = areaOf([]);
  private frame: HTMLElement | null = null;
  private layer: HTMLElement | null = null;
  private readonly behaviour = zoom<HTMLElement, unknown>().clickDistance(SLIP);

  /** Called when the player has moved the board. */
  protected abstract adopt(): void;
  /** Called when the frame has changed size. */
  protected abstract reframe(): void;

  /** Returns the function that lets go of the elements. */
  attach(frame: HTMLElement, layer: HTMLElement): () => void {
    this.frame = frame;
    this.layer = layer;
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
        this.scale.value = transform.k;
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
    return this.transform.invert(this.inFrame([x, y]));
  }

  /** The same as the eye has it, which differs while the board glides. */
  pointShownAt(x: number, y: number): Point {
    const { a, e, f } = new DOMMatrix(this.layer ? getComputedStyle(this.layer).transform : "");
    return zoomIdentity
      .translate(e, f)
      .scale(a)
      .invert(this.inFrame([x, y]));
  }

  protected inFrame([x, y]: Point): [number, number] {
    const { left = 0, top = 0 } = this.frame?.getBoundingClientRect() ?? {};
    return [x - left, y - top];
  }

  /** Where a point of the board is on the screen. */
  boxAt([x, y]: Point): DOMRect {
    const { left = 0, top = 0 } = this.frame?.getBoundingClientRect() ?? {};
    const [across, down] = this.transform.apply([x, y]);
    return new DOMRect(left + across, top + down);
  }

  protected get transform() {
    return this.frame ? zoomTransform(this.frame) : zoomIdentity;
  }

  protected get size(): Point {
    return [this.frame?.clientWidth ?? 0, this.frame?.clientHeight ?? 0];
  }

  protected get middle(): [number, number] {
    const [width, height] = this.size;
    return [width / 2, height / 2];
  }

  protected scaleToFit(area: Area, heightTaken = 0): number {
    const [width, height] = this.size;
    const [across, down] = [width - 2 * MARGIN, height - heightTaken - 2 * MARGIN];
    return clamp(Math.min(across / area.width, down / area.height), 0.01, LARGEST);
  }

  /** Puts a point of the board at a point of the frame. */
  protected place([x, y]: Point, scale: number, [across, down]: Point = this.middle): void {
    this.behaviour.scaleExtent([Math.min(SMALLEST, this.scaleToFit(this.whole)), LARGEST]);
    const transform = zoomIdentity.translate(across, down).scale(scale).translate(-x, -y);
    if (this.frame) this.behaviour.transform(select(this.frame), transform);
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
