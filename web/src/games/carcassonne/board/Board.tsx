import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, showTip, useSize } from "../../../ui";
import type { Camera } from "../camera/camera";
import { byFinger, NEAR, useFraming } from "../camera/framing";
import { Frontier } from "../decisions/Frontier";
import { Spots } from "../decisions/Spots";
import type { Turn } from "../decisions/turn";
import { notationOf, placementsIn } from "../moves";
import { awardsIn, regionAt, type Table } from "../view";
import { t } from "../words";
import { Controls, fieldsShown } from "./Controls";
import { useEffects } from "./effects";
import { FieldBadges } from "./FieldBadges";
import { FieldTints } from "./FieldTints";
import { highlight, isRegion, type Subject, useHighlight } from "./highlight";
import { useKeys } from "./keys";
import { Followers, LastTiles, Tiles } from "./Landscape";
import { Notes } from "./Notes";
import { RegionShape, Spotlight, segmentAt } from "./Regions";
import { Signposts } from "./Signposts";
import {
  areaOf,
  nameOf,
  onSquare,
  type Square,
  sameSquare,
  squareAt,
  squaresOf,
  viewBoxOf,
} from "./squares";
import type { Tally } from "./tally";
import { type Touched, useTouches } from "./touches";

const CARD_MARGIN = 8;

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
  // Features are counted as they are drawn: with the tile being tried.
  const shown = turn?.withTile ?? view;
  const highlighted = useHighlight(shown, turn);
  const [notes, { height: notesHeight }] = useSize<HTMLDivElement>();
  const card = notesHeight && notesHeight + 2 * CARD_MARGIN;
  useFraming(camera, table, { whole: area, turn, highlighted, card, reviewed });
  const touches = useTouches(camera, view.followers, onTouch);
  useKeys(camera, turn, tally);
  const news = useEffects(table, camera);

  // A field's extent is one of the aids.
  const spot = turn?.stand?.spot;
  const claim = view.aids || spot?.feature !== "field" ? spot?.region : undefined;
  const award = tally.counted?.type === "scored" ? tally.counted : undefined;
  const subject: Subject | undefined = award ?? highlighted ?? claim ?? reviewed;
  const tiles = turn?.placing && turn.draft ? [...view.tiles, turn.draft] : view.tiles;
  const fields =
    fieldsShown.value && view.options.farmers && view.aids && (!subject || subject === reviewed);
  // A new feature lies wholly on the tile being tried, which stands out already.
  const shaded = subject && !(subject === claim && claim.segments.length === 1);
  const lit = subject && subject !== claim && isRegion(subject) ? subject : undefined;
  const described = subject && isRegion(subject) ? subject : undefined;
  const leaving = turn?.recalling ? turn.withTile?.recall : undefined;
  const standing = view.followers.filter((each) => !sameSquare(each, leaving));
  const newest = view.step === "follower" && view.tiles.at(-1);

  /** A touch on no button: on a tile it shows the feature there, and elsewhere a rule. */
  async function onTouch({ point, follower }: Touched) {
    const square = follower ?? squareAt(point);
    const tile = view.tiles.find((each) => sameSquare(each, square));
    if (turn?.misfit) turn.showMisfit(undefined);
    // From afar, a finger that misses a gold square was probably aiming for it.
    if (camera.far && byFinger() && turn?.placing && !highlighted && !follower) {
      return camera.visit([square], NEAR);
    }
    const segment = follower ?? (tile && segmentAt(point, tile));
    const found = regionAt(shown, segment);
    highlight.value = found && found !== highlighted ? { within: segment } : null;
    if (found || highlighted || !touched.current) return;
    Object.assign(touched.current.style, onSquare(square));
    if (follower) {
      const name = players[follower.seat]?.name;
      showTip(touched.current, t("follower-of", { ...follower, name }));
    } else if (tile) {
      showTip(touched.current, t(`tile-${tile.tile}`));
    } else if (turn?.placing && !turn.misfit) {
      const tried = notationOf({ ...square, tile: turn.tile, rotation: turn.rotation }, view);
      showTip(touched.current, await table.whyNot([tried]));
    }
  }

  function onFocusIn({ target }: FocusEvent) {
    if (!(target instanceof HTMLElement) || !target.matches(":focus-visible")) return;
    const square = squaresOf(view.frontier).find((each) => nameOf(each) === target.dataset.square);
    if (square && turn?.draft) camera.visit([square]);
    else if (square) camera.keepInSight([square]);
  }

  return (
    <section class="cc-board" aria-label={t("board")}>
      <div class="cc-frame" ref={frame} data-repeats {...touches} onFocusIn={onFocusIn}>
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
                <RegionShape {...award} tiles={view.tiles} paint="white" />
              </g>
            ))}
            <Followers followers={standing} tiles={view.tiles} players={players} lit={lit} />
          </svg>
          <div class="cc-square cc-ghost" ref={touched} />
          <Frontier table={table} turn={turn} />
          {newest && (
            <div
              class={classes("cc-square", turn && "cc-draft", reviewed && "suggested")}
              style={onSquare(newest)}
            >
              <Spots tile={newest} turn={turn} table={table} hinted />
            </div>
          )}
          {fields && <FieldBadges view={view} camera={camera} />}
        </div>
      </div>
      {!view.over && !turn?.draft && !turn?.misfit && !subject && (
        <Signposts table={table} squares={turn?.squares ?? []} camera={camera} />
      )}
      <Notes
        {...{ region: described, news, turn, camera, card }}
        cardRef={notes}
        goods={tally.counted?.type === "goods_scored" ? tally.counted : undefined}
        claimed={subject === claim}
        closable={highlighted !== undefined && subject === highlighted}
      />
      <Controls view={view} camera={camera} />
    </section>
  );
}

/** The square of the move that a review shows: its tile's, for a follower. */
function reviewedSquare({ view, suggestion }: Table): Square | undefined {
  if (suggestion?.kind !== "review") return undefined;
  return placementsIn(suggestion.moves, view)[0] ?? view.tiles.at(-1);
}
