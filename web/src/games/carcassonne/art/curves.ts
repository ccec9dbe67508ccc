/** Geometry in a tile's square. A curve is an SVG path of one `M` and absolute `C`s, its legs. */

export const TILE = 100;
export type Point = readonly [number, number];

export const SQUARE = "M0 0H100V100H0z";

/** A point of a tile, once the tile is turned clockwise. */
export function turned([x, y]: Point, rotation: number): Point {
  return rotation > 0 ? turned([TILE - y, x], rotation - 90) : [x, y];
}

export const distance = (a: Point, b: Point) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

function pointsOf(curve: string): Point[] {
  return [...curve.matchAll(/([\d.]+)[ ,]([\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
}

const through = ([start, ...rest]: Point[]) => `M${start}C${rest.join(" ")}`;

export const straight = (from: Point, to: Point) => through([from, from, to, to]);
export const back = (curve: string) => through(pointsOf(curve).reverse());
export const leg = (curve: string, index: number) =>
  through(pointsOf(curve).slice(3 * index, 3 * index + 4));
export const turn = (curve: string, rotation: number) =>
  through(pointsOf(curve).map((point) => turned(point, rotation)));

/** Where a curve's legs begin and end. */
export const jointsOf = (curve: string) => pointsOf(curve).filter((_, index) => index % 3 === 0);

/** So many points on each leg of a curve, its ends left out. */
export function along(curve: string, count: number): Point[] {
  return jointsOf(curve)
    .slice(1)
    .flatMap((_, index) => {
      const controls = pointsOf(leg(curve, index));
      return Array.from({ length: count }, (_, step) => bezier(controls, (step + 0.5) / count));
    });
}

function bezier(controls: Point[], t: number): Point {
  const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t ** 2 * (1 - t), t ** 3];
  const mean = (axis: 0 | 1) =>
    controls.reduce((sum, point, index) => sum + point[axis] * (weights[index] ?? 0), 0);
  return [mean(0), mean(1)];
}

/** The area within curves and points, each joined to the next by a straight line. */
export function outline(...pieces: (string | Point)[]): string {
  const lines = pieces.map((piece) => `L${typeof piece === "string" ? piece.slice(1) : piece}`);
  return `M${lines.join("").slice(1)}z`;
}

export function disc([x, y]: Point, radius: number): string {
  const half = `a${radius} ${radius} 0 0 0 0 `;
  return `M${x} ${y - radius}${half}${2 * radius}${half}${-2 * radius}z`;
}

/** Areas are filled by the even-odd rule, so a path inside another is a hole in it. */
export const without = (area: string, ...holes: string[]) => area + holes.join("");
