/** A tile's drawing, as SVG: a base tile's is in tiles.svg, and any other is built from its plan. */

import { type Point, SQUARE, turned } from "./curves";
import { GOODS_DRAWINGS } from "./Goods";
import landmarks from "./landmarks.svg?raw";
import { type Enclosure, PLANS, type Plan } from "./plans";
import { type Scenery, sceneryOf } from "./scenery";
import sprite from "./tiles.svg?raw";

/** Kept for the tile's other rotations. */
const sceneries = new Map<string, Scenery>();

const definitionsIn = (svg: string) => svg.match(/<defs>.*<\/defs>/s)?.[0] ?? "";

/** The shapes of a turned tile, in a square of 100, with its buildings upright. */
export function drawingOf(tile: string, rotation: number): string {
  const plan = PLANS[tile];
  const shapes = plan
    ? definitionsIn(landmarks) + build(tile, plan, rotation)
    : sprite.match(new RegExp(`<symbol id="${tile}"[^>]*>(.*)</symbol>`))?.[1];
  const drawing = `<g transform="rotate(360 50 50)">${definitionsIn(sprite)}${shapes}</g>`;
  return drawing.replace(/rotate\((-?)360/g, `rotate($1${rotation}`);
}

const fill = (area: string, paint: string) =>
  `<path d="${area}" fill="${paint}" fill-rule="evenodd"/>`;

const stroke = (curves: string[], paint: string, width: number, more = "") =>
  `<path d="${curves.join("")}" fill="none" stroke="${paint}" stroke-width="${width}" ${more}/>`;

const use = (part: string, at: Point, transform = "") =>
  `<use href="#t-${part}" transform="translate(${at})${transform}"/>`;

/** The parts of a monastery and of a garden are drawn for a radius of 30. */
const enclosed = (part: string, place?: Enclosure) =>
  place ? use(part, place.at, `scale(${place.radius / 30})`) : "";

function build(tile: string, plan: Plan, rotation: number): string {
  const { cities = [], walls = [], roads = [], village, river, bridge, inn } = plan;
  const scenery = sceneries.get(tile) ?? sceneryOf(tile, plan);
  sceneries.set(tile, scenery);
  const { patches, crops, standing, pebbles } = scenery;
  const depth = ({ at }: { at: Point }) => turned(at, rotation)[1];
  return [
    fill(SQUARE, "#8daf52"),
    patches.map(
      ({ part, at: [x, y], radius }) =>
        `<circle cx="${x}" cy="${y}" r="${radius}" fill="url(#t-${part})"/>`,
    ),
    crops.map(({ part, at }) => use(part, at, `rotate(${at[0] * at[1]})`)),
    river ? water(river.water, river.banks) : "",
    enclosed("hedge", plan.monastery),
    road([...roads, ...(village?.lanes ?? [])], pebbles),
    // Narrower than a road, not to be taken for a fork.
    inn ? stroke([`M${inn.at}L${inn.road}`], "#e6d3a2", 5.5) : "",
    bridge ? use("bridge", bridge.at, `rotate(${bridge.rotation})`) : "",
    village ? use("village", village.at) : "",
    enclosed("cloister", plan.monastery),
    cities.map((city) => fill(city, "url(#t-q)")),
    wall(walls),
    enclosed("garden", plan.garden),
    [...standing].sort((a, b) => depth(a) - depth(b)).map(({ part, at }) => use(part, at)),
    river?.spring ? use("spring", river.spring) : "",
    river?.boat ? use("boat", river.boat) : "",
    inn ? use("inn", inn.at) : "",
    mark(plan),
  ]
    .flat()
    .join("");
}

function water(area: string, banks: string[]): string {
  const square = 'stroke-linecap="square"';
  return (
    stroke(banks, "#6f9440", 6, `opacity=".6" ${square}`) +
    fill(area, "#2468a8") +
    `<clipPath id="water"><path d="${area}"/></clipPath><g clip-path="url(#water)">` +
    stroke(banks, "#3c88c2", 7, square) +
    stroke(banks, "#bfe6f2", 3.4, square) +
    "</g>" +
    stroke(banks, "#2f5530", 1.1, square)
  );
}

function road(curves: string[], pebbles: Point[]): string {
  const dots = pebbles.map((at) => `M${at}h.4`);
  return (
    stroke(curves, "#6f9440", 12, 'opacity=".55"') +
    stroke(curves, "#9c8252", 9) +
    stroke(curves, "#e6d3a2", 7.6) +
    stroke(curves, "#f5e8c4", 4.6) +
    stroke(dots, "#c9b280", 0.9, 'stroke-linecap="round"')
  );
}

/** A wall's shadow, face and battlements, each shifted up or down the screen to give it height. */
function wall(curves: string[]): string {
  const layer = (paint: string, width: number, shift: string, more = 'stroke-linecap="square"') =>
    stroke(
      curves,
      paint,
      width,
      `transform="rotate(-360) translate(${shift}) rotate(360)" ${more}`,
    );
  return (
    layer("#2c2410", 7, "1.4 3", 'opacity=".25" stroke-linecap="square"') +
    layer("#5c4833", 4.6, "0 2") +
    layer("#5c4833", 4.6, "0 -1.6") +
    layer("#a99a80", 3.7, "0 2") +
    layer("#bcae93", 3.7, "0 .4") +
    layer("#f1e8d2", 3.6, "0 -1.6") +
    layer("#94846b", 1.5, "0 -.7", 'stroke-dasharray="1.7 2.3"')
  );
}

function mark({ mark }: Plan): string {
  if (!mark) return "";
  if (mark.name === "pennant") return use("p", mark.at);
  if (mark.name === "cathedral") return use("cathedral", mark.at);
  const goods = GOODS_DRAWINGS[mark.name].replace(
    "<svg",
    '<svg x="-16" y="-16" width="32" height="32"',
  );
  const shadow = '<circle cx="1.2" cy="2" r="15.5" fill="#3a2410" opacity=".35"/>';
  return `<g transform="translate(${mark.at})rotate(-360)">${shadow}${goods}</g>`;
}
