import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, showTip } from "../../../ui";
import { highlight, isRegion, type Subject, useFreshHighlight } from "../highlight";
import { notationOf, placementsIn } from "../moves";
import { Notes } from "../Notes";
import { areaOf, nameOf, onSquare, type Square, squareAt, squaresOf, viewBoxOf } from "../squares";
import type { Tally } from "../tally";
import type { Turn } from "../turn";
import { awardsIn, type Table } from "../view";
import { t } from "../words";
import { Controls, fieldsShown } from "./Controls";
import type { Camera } from "./camera";
import { useEffects } from "./effects";
import { FieldBadges } from "./FieldBadges";
import { FieldTints } from "./FieldTints";
import { byFinger, NEAR, useFraming } from "./framing";
import { useKeys } from "./keys";
import { Followers, LastTiles, Tiles } from "./Landscape";
import { RegionShape, regionAt, Spotlight } from "./Regions";
import { Signposts } from "./Signposts";
import { Spots } from "./Spots";
import { Squares } from "./Squares";

interface Props {
  table: Table;
  turn: Turn | null;
  camera: Camera;
  tally: Tally;
}

export function Board({ table, turn, camera, tally }: Props) {
  const { view, players } = table;
  const frame = useRef<HTMLDivElement>(null);
  const layer = useRef<HTMLDivElement>(null);
  const touched = useRef<HTMLDivElement>(null);
  const area = areaOf(view.tiles, view.over ? 0.3 : 1);
  const reviewed = reviewedSquare(table);

  useLayoutEffect(() => {
    return frame.current && layer.current ? camera.attach(frame.current, layer.current) : undefined;
  }, []);
  useFraming(camera, table, { whole: area, turn, reviewed });
  useFreshHighlight(view, turn);
  useKeys(camera, turn, tally);
  const news = useEffects(table, camera);

  // A field's extent is one of the aids.
  const claim =
    view.aids || turn?.follower?.feature !== "field" ? turn?.follower?.region : undefined;
  const subject: Subject | undefined = tally.counted ?? highlight.value ?? claim ?? reviewed;
  const tiles = turn?.placing && turn.draft ? [...view.tiles, turn.draft] : view.tiles;
  const fields =
    fieldsShown.value && view.options.farmers && view.aids && (!subject || subject === reviewed);
  // A new feature lies wholly on the tile being tried, which stands out already.
  const shaded = subject && !(subject === claim && claim.segments.length === 1);
  const lit = subject && subject !== claim && isRegion(subject) ? subject : undefined;
  const newest = view.step === "follower" && view.tiles.at(-1);

  /** A touch beside any button: on a tile it shows the feature there, and elsewhere a rule. */
  async function onClick({ target, clientX, clientY }: MouseEvent) {
    if (!(target instanceof Element) || !target.isConnected || target.closest("button")) return;
    if (turn?.misfit) return turn.showMisfit(undefined);
    const point = camera.pointAt(clientX, clientY);
    const square = squareAt(point);
    // From afar, a finger that misses a gold square was probably aiming for it.
    if (camera.far && byFinger() && turn?.placing && !highlight.value) {
      return camera.visit([square], NEAR);
    }
    const regions = [
      ...(view.aids?.claimed ?? []),
      ...(fieldsShown.value ? (view.aids?.fields ?? []) : []),
    ];
    const [before, found] = [highlight.value, regionAt(point, regions, view.tiles) ?? null];
    highlight.value = found === before ? null : found;
    if (before || found || !turn?.placing || !touched.current) return;
    Object.assign(touched.current.style, onSquare(square));
    const tried = notationOf({ ...square, tile: turn.tile, rotation: turn.rotation }, view);
    showTip(touched.current, await table.whyNot([tried]));
  }

  function onFocusIn({ target }: FocusEvent) {
    if (!(target instanceof HTMLElement) || !target.matches(":focus-visible")) return;
    const square = squaresOf(view.frontier).find((each) => nameOf(each) === target.dataset.square);
    if (square && turn?.draft) camera.visit([square]);
    else if (square) camera.keepInSight([square]);
  }

  return (
    <section class="cc-board" aria-label={t("board")}>
      {/* biome-ignore lint/a11y: what a touch shows here, the log and the field badges also do. */}
      <div class="cc-frame" ref={frame} onClick={onClick} onFocusIn={onFocusIn}>
        <div class={classes("cc-layer", (turn?.draft || reviewed) && "cc-trying")} ref={layer}>
          <svg
            class="cc-landscape"
            viewBox={viewBoxOf(area)}
            style={{ left: `${area.left}px`, top: `${area.top}px` }}
            width={area.width}
            height={area.height}
            aria-label={t("board-tiles", { count: view.tiles.length })}
          >
            <Tiles tiles={view.tiles} />
            {fields && <FieldTints view={view} />}
            {!view.over && <LastTiles view={view} players={players} />}
            {shaded && <Spotlight on={subject} tiles={tiles} />}
            {awardsIn(news).map((award) => (
              <g key={`${award.seat} ${award.feature} ${award.segments[0]}`} class="cc-flash">
                <RegionShape {...award} tiles={view.tiles} paint="#fff" />
              </g>
            ))}
            <Followers followers={view.followers} tiles={view.tiles} players={players} lit={lit} />
          </svg>
          <div class="cc-square cc-ghost" ref={touched} />
          <Squares table={table} turn={turn} />
          {newest && (
            <div
              class={classes("cc-square", turn && "cc-draft", reviewed && "suggested")}
              style={onSquare(newest)}
            >
              <Spots tile={newest} turn={turn} table={table} />
            </div>
          )}
          {fields && <FieldBadges view={view} camera={camera} />}
        </div>
      </div>
      {turn && !turn.draft && !turn.misfit && !subject && (
        <Signposts squares={turn.squares} camera={camera} />
      )}
      <Notes subject={subject} news={news} />
      <Controls view={view} camera={camera} />
    </section>
  );
}

/** The square of the move that a review shows: its tile's, for a follower. */
function reviewedSquare({ view, suggestion }: Table): Square | undefined {
  if (suggestion?.kind !== "review") return undefined;
  return placementsIn(suggestion.moves, view)[0] ?? view.tiles.at(-1);
}
