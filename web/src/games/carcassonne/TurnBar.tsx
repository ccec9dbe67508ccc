import { ActionBar, Button, classes, GoldButton, narrow, showTip, Waiting } from "../../ui";
import { TilePicture } from "./art/TilePicture";
import { Supply } from "./Supply";
import type { Tally } from "./tally";
import type { Turn } from "./turn";
import type { Table } from "./view";
import { rich, t } from "./words";

interface Props {
  table: Table;
  turn: Turn | null;
}

export function TurnBar({ table, turn, tally }: Props & { tally: Tally }) {
  const { view, players, replay } = table;
  const you = players.find((player) => player.you);
  const playing = you && !replay && !view.over;
  return (
    <ActionBar
      compact={!playing}
      lead={!view.over && <Hand table={table} turn={turn} />}
      say={sentence(table, turn, tally)}
      pieces={playing && <Supply view={view} player={you} trying={Boolean(turn?.follower)} />}
    >
      {playing && <TurnButtons table={table} turn={turn} />}
      {tally.counted && <GoldButton onClick={tally.skip}>{t("skip-tally")}</GoldButton>}
    </ActionBar>
  );
}

function sentence(table: Table, turn: Turn | null, { counted, uncounted }: Tally) {
  if (counted) return rich("say-tally", { count: uncounted.length });
  if (turn?.misfit) {
    return <span role="alert">{rich("say-misfit", turn.misfit)}</span>;
  }
  return turn ? rich(nextStep(turn, table)) : <Waiting />;
}

const hasFreeSpot = ({ spots }: Turn) => spots?.some(({ refusal }) => !refusal);

function nextStep(turn: Turn, { view }: Table): string {
  if (!turn.draft) return view.options.hand > 1 ? "say-choose" : "say-place";
  if (turn.follower) return "say-confirm";
  if (view.supply[view.current] === 0) return "say-no-supply";
  if (hasFreeSpot(turn) === false) return "say-no-spot";
  return turn.canTurn ? "say-turn-or-follow" : "say-follow";
}

function TurnButtons({ table: { pending }, turn }: Props) {
  const goesWithout = turn?.draft && !turn.follower && hasFreeSpot(turn) !== false;
  return (
    <>
      <Button
        icon="rotate"
        label={t("rotate")}
        disabled={!turn}
        whyNot={
          turn && !turn.canTurn && t(turn.placing ? "one-way-only" : "refusal-already_placed")
        }
        onClick={turn?.rotate}
      >
        {!narrow.value && t("rotate")}
      </Button>
      <Button
        icon="close"
        label={t("take-back")}
        disabled={!turn?.placing || !turn.draft}
        onClick={turn?.cancel}
      />
      {turn?.follower && (
        <Button onClick={() => turn.setFollower(undefined)}>{t("move-no-follower")}</Button>
      )}
      <GoldButton
        icon="check"
        class="cc-confirm"
        pending={pending}
        disabled={!turn}
        whyNot={turn && !turn.draft && t("square-first")}
        onClick={turn?.confirm}
      >
        {t(goesWithout ? "confirm-without" : "confirm-turn")}
      </GoldButton>
    </>
  );
}

/** The viewer's own tiles, or the one that everybody has seen drawn. */
function Hand({ table: { view, revealed }, turn }: Props) {
  const holder = view.options.hand > 1 ? (view.seat ?? view.current) : view.current;
  const hand = (revealed?.[holder] ?? view).hands[holder] ?? [];
  const laid = view.step === "follower" && view.options.hand === 1 && view.tiles.at(-1);

  function press(place: number, tile: string, { currentTarget }: MouseEvent) {
    if (!turn?.fits(tile)) showTip(currentTarget, t("fits-nowhere"));
    else if (place === turn.held) turn.rotate();
    else turn.hold(place);
  }

  return (
    <div class="cc-hand" data-size={view.options.hand}>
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
