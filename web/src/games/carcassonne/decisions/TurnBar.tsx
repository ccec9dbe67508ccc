import { useState } from "preact/hooks";
import {
  ActionBar,
  Button,
  classes,
  GoldButton,
  isReader,
  narrow,
  showTip,
  useAfter,
  Waiting,
} from "../../../ui";
import { TilePicture } from "../art/TilePicture";
import type { Tally } from "../board/tally";
import { Supply } from "../seats/Supply";
import { mayFollow, riverFlows, type Table } from "../view";
import { rich, t } from "../words";
import { describeNeeds } from "./misfit";
import { Tray } from "./Tray";
import type { Turn } from "./turn";

/** A preview that is quicker than this changes nothing in the bar. */
const PATIENCE_MS = 400;

interface Props {
  table: Table;
  turn: Turn | null;
}

export function TurnBar({ table, turn, tally }: Props & { tally: Tally }) {
  const { view, players } = table;
  const you = players.find((player) => player.controlled);
  // A resignation or a closed table leaves tiles to lay, and nobody to lay them.
  const ended = view.to_act.length === 0;
  const stalled = useLasting(turn?.waiting ?? false);
  // On a phone, a square's needs take the supply's line.
  const supplied = you && !(turn?.misfit && narrow.value);
  return (
    <ActionBar
      compact={!you}
      lead={!ended && <Hand table={table} turn={turn} />}
      say={stalled ? t("say-waiting") : sentence(table, turn, tally)}
      pieces={
        supplied &&
        (view.figures.length > 0 ? (
          <Tray table={table} turn={turn} player={you} />
        ) : (
          <Supply view={view} player={you} trying={Boolean(turn?.stand)} />
        ))
      }
    >
      {you && <TurnButtons table={table} turn={turn} stalled={stalled} />}
      {tally.counted && <GoldButton onClick={tally.skip}>{t("skip-tally")}</GoldButton>}
    </ActionBar>
  );
}

function useLasting(condition: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useAfter(condition ? PATIENCE_MS : 0, () => setLasted(condition), condition);
  return condition && lasted;
}

function sentence(table: Table, turn: Turn | null, { counted, uncounted }: Tally) {
  if (counted) return rich("say-tally", { count: uncounted.length });
  if (turn?.misfit) {
    const { dead, needs, side } = turn.misfit;
    const key = side ? "say-misfit" : "refusal-river_elsewhere";
    return <span role="alert">{rich(key, { dead, needs: describeNeeds(needs) })}</span>;
  }
  const player = table.players[table.view.current];
  if (!turn || !player) return <Waiting />;
  return rich(nextStep(turn, table), {
    who: player.name,
    you: isReader(player),
    extra: table.view.extra_turn,
    figure: turn.stand?.figure ?? turn.picked ?? "follower",
    points: turn.withTile?.recall?.points,
  });
}

function nextStep(turn: Turn, { view }: Table): string {
  if (!turn.draft && riverFlows(view)) return "say-river";
  if (!turn.draft) return view.options.hand > 1 ? "say-choose" : "say-place";
  if (turn.recalling) return "say-recalling";
  if (turn.stand) return "say-confirm";
  if (turn.picked) return "say-picked";
  if (!mayFollow(view)) return "say-no-supply";
  const stuck = turn.withTile && turn.usable.length === 0;
  if (turn.withTile?.recall) return stuck ? "say-recall" : "say-follow-or-recall";
  if (stuck) return "say-no-spot";
  if (view.figures.length > 0) return turn.canTurn ? "say-turn-or-figure" : "say-figure";
  return turn.canTurn ? "say-turn-or-follow" : "say-follow";
}

function TurnButtons({ table: { pending }, turn, stalled }: Props & { stalled: boolean }) {
  const follows = turn?.stand || turn?.recalling;
  const goesWithout = turn?.draft && !follows && (turn.waiting ? !stalled : turn.usable.length > 0);
  return (
    <>
      <span class="cc-repeats" data-repeats>
        <Button
          icon="rotate"
          label={t("rotate")}
          disabled={!turn}
          whyNot={turn && !turn.canTurn && t(turn.whyFixed)}
          onClick={turn?.rotate}
        >
          {!narrow.value && t("rotate")}
        </Button>
      </span>
      <Button
        icon="close"
        label={t("take-back")}
        disabled={!turn?.placing || !turn.draft}
        onClick={turn?.cancel}
      />
      {turn && follows && (
        <Button onClick={() => turn.setStand(undefined)}>{t("move-no-follower")}</Button>
      )}
      <GoldButton
        icon="check"
        class={classes("cc-confirm", turn?.waiting && !stalled && "cc-expectant")}
        pending={pending || (turn?.waiting && !stalled)}
        disabled={!turn}
        whyNot={stalled ? t("say-waiting") : turn && !turn.draft && t("square-first")}
        onClick={turn?.confirm}
      >
        {t(goesWithout ? "confirm-without" : "confirm-turn")}
      </GoldButton>
    </>
  );
}

/** The viewer's own tiles, or the one that everybody has seen drawn. */
function Hand({ table: { view, players, revealed }, turn }: Props) {
  const size = view.options.hand;
  const secret = size > 1 && !riverFlows(view);
  const holder = secret ? (view.seat ?? view.current) : view.current;
  const hand = (revealed?.[holder] ?? view).hands[holder] ?? [];
  const laid = view.step === "follower" && !secret && view.tiles.at(-1);

  function press(place: number, tile: string, { currentTarget }: MouseEvent) {
    if (!turn?.fits(tile)) showTip(currentTarget, t("fits-nowhere"));
    else if (place === turn.held) turn.rotate();
    else turn.hold(place);
  }

  return (
    <div
      class="cc-hand"
      data-repeats
      data-size={size}
      data-tray={
        view.figures.length > 0 && players.some((player) => player.controlled) ? "" : undefined
      }
      style={{ "--held": size }}
    >
      {laid && <TilePicture {...laid} named />}
      {hand.map((tile, place) =>
        turn?.placing && tile ? (
          <button
            key={place}
            type="button"
            class={classes(place === turn.held && "glow", !turn.fits(tile) && "cc-spent")}
            aria-pressed={place === turn.held}
            onClick={(event) => press(place, tile, event)}
          >
            <TilePicture tile={tile} rotation={place === turn.held ? turn.rotation : 0} named />
          </button>
        ) : (
          <TilePicture key={place} tile={tile} named />
        ),
      )}
    </div>
  );
}
