/** A city has hundreds of shapes, too many to pan: each turned tile is painted once, as a bitmap. */

import { type Signal, signal } from "@preact/signals";
import { drawingOf } from "./drawing";

const PIXELS = 256 * Math.min(2, Math.ceil(devicePixelRatio));
const bitmaps = new Map<string, Signal<string | undefined>>();

/** The address of a tile's picture, once it is painted. */
export function bitmapOf(tile: string, rotation: number): string | undefined {
  const key = `${tile} ${rotation}`;
  let bitmap = bitmaps.get(key);
  if (!bitmap) {
    bitmap = signal();
    bitmaps.set(key, bitmap);
    paint(drawingOf(tile, rotation), bitmap);
  }
  return bitmap.value;
}

function paint(drawing: string, bitmap: Signal<string | undefined>): void {
  const image = new Image();
  image.onload = () => {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: PIXELS,
      height: PIXELS,
    });
    canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0);
    bitmap.value = canvas.toDataURL("image/jpeg", 0.94);
  };
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${PIXELS}" height="${PIXELS}"
    viewBox="0 0 100 100">${drawing}</svg>`;
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
