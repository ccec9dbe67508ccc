/** The grid: x grows to the east and y to the south. */

import { type Point, TILE } from "../art/shapes";

export interface Square {
  x: number;
  y: number;
}

/** A rectangle in the board's own pixels. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A square as moves write it. */
export const nameOf = ({ x, y }: Square) => `${x},${y}`;

export const sameSquare = (one: Square, other?: Square | null) =>
  one.x === other?.x && one.y === other.y;

export function areaOf(squares: Square[], margin = 0): Area {
  const xs = squares.length ? squares.map(({ x }) => x) : [0];
  const ys = squares.length ? squares.map(({ y }) => y) : [0];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return {
    left: left * TILE,
    top: top * TILE,
    width: (Math.max(...xs) + 1 + margin - left) * TILE,
    height: (Math.max(...ys) + 1 + margin - top) * TILE,
  };
}

export const middleOf = ({ left, top, width, height }: Area): Point => [
  left + width / 2,
  top + height / 2,
];

/** Whether no more than a sliver of a square is outside an area. */
export function isInside(area: Area, square: Square): boolean {
  const [[x, y], [middleX, middleY]] = [centreOf(square), middleOf(area)];
  const inset = 0.4 * TILE;
  return (
    Math.abs(x - middleX) <= area.width / 2 - inset &&
    Math.abs(y - middleY) <= area.height / 2 - inset
  );
}

/** The side of an area toward which a square lies. */
export function sideOf(area: Area, square: Square): string {
  const [[x, y], [middleX, middleY]] = [centreOf(square), middleOf(area)];
  const [east, south] = [(x - middleX) / area.width, (y - middleY) / area.height];
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? "E" : "W";
  return south > 0 ? "S" : "N";
}

/** The style that lays an element on a square. */
export const onSquare = ({ x, y }: Square) => ({ left: `${x * TILE}px`, top: `${y * TILE}px` });

/** The nearest of `squares` in a direction, favouring those straight ahead. */
export function nextToward(from: Square, direction: Square, squares: Square[]): Square | undefined {
  const ahead = ({ x, y }: Square) => (x - from.x) * direction.x + (y - from.y) * direction.y;
  const aside = ({ x, y }: Square) => (x - from.x) * direction.y + (y - from.y) * direction.x;
  const distance = (square: Square) => ahead(square) + 2 * Math.abs(aside(square));
  return squares
    .filter((square) => ahead(square) > 0)
    .sort((one, other) => distance(one) - distance(other))[0];
}

export const squaresOf = (points: (readonly [number, number, ...unknown[]])[]): Square[] =>
  points.map(([x, y]) => ({ x, y }));

export const squareAt = ([across, down]: Point): Square => ({
  x: Math.floor(across / TILE),
  y: Math.floor(down / TILE),
});

export const centreOf = ({ x, y }: Square): Point => [(x + 0.5) * TILE, (y + 0.5) * TILE];

/** The path that covers these squares. */
export const pathOver = (squares: Square[]) =>
  squares.map(({ x, y }) => `M${x * TILE} ${y * TILE}h${TILE}v${TILE}h${-TILE}z`).join("");

export const viewBoxOf = ({ left, top, width, height }: Area) =>
  `${left} ${top} ${width} ${height}`;
