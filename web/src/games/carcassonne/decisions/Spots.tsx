import { classes, hideTip, Icon, isReader, listOf, type Player, showTip } from "../../../ui";
import { MeepleIcon, MeeplePiece } from "../art/Meeple";
import { standingPoint } from "../art/shapes";
import { describeFollower } from "../moves";
import type { LaidTile, Spot, Table } from "../view";
import { t } from "../words";
import type { Turn } from "./turn";

interface Props {
  tile: LaidTile;
  /** Null where the spots are only shown. */
  turn: Turn | null;
  table: Table;
  /** Whether the tile lies as the suggestion has it. */
  hinted: boolean;
}

/** The bar's sentence tells of an empty supply, and a game without farmers never speaks of them. */
const UNMARKED = ["no_follower_left", "no_farmers"];
const isWorthShowing = ({ refusal }: Spot) => !refusal || !UNMARKED.includes(refusal.reason);

function whyOccupied({ feature, region }: Spot, players: Player[]): string {
  const holders = players.filter(({ seat }) => region.followers[seat]);
  const names = holders.map((player) => (isReader(player) ? t("holder-you") : player.name));
  const yours = holders.length === 1 && holders.every(isReader);
  return t("spot-occupied", { feature, yours, names: listOf(names) });
}

/** The places for a follower, on the tile itself. Those that are refused say why. */
export function Spots({ tile, turn, hinted, table: { view, players, suggestion } }: Props) {
  const colour = players[view.current]?.colour ?? 0;
  const reviewed = suggestion?.kind === "review" ? suggestion.moves : undefined;
  const spots = turn
    ? turn.withTile?.spots
    : view.spots.filter(({ move, refusal }) => reviewed?.includes(move) ?? !refusal);

  if (!spots) return null;

  function press(spot: Spot, { currentTarget }: MouseEvent) {
    hideTip();
    if (spot.refusal) showTip(currentTarget, whyOccupied(spot, players));
    else turn?.setFollower(spot === turn.follower ? undefined : spot);
  }

  return (
    <div class="cc-spots">
      {spots.filter(isWorthShowing).map((spot) => {
        const [left, top] = standingPoint(tile.tile, tile.rotation, spot.feature, spot.index);
        const lying = spot.feature === "field";
        const suggested = hinted && suggestion?.moves.includes(spot.move);
        const chosen = turn ? spot === turn.follower : Boolean(suggested);
        return (
          <button
            key={spot.move}
            type="button"
            class={classes(
              "cc-spot",
              spot.refusal && "cc-barred",
              turn && suggested && "suggested",
            )}
            style={{ left: `${left}px`, top: `${top}px` }}
            disabled={!turn}
            aria-label={describeFollower(spot.move)}
            aria-disabled={spot.refusal ? true : undefined}
            aria-pressed={chosen}
            onClick={(event) => press(spot, event)}
          >
            {chosen ? (
              <MeeplePiece colour={colour} lying={lying} />
            ) : (
              <span>{spot.refusal ? <Icon name="close" /> : <MeepleIcon lying={lying} />}</span>
            )}
          </button>
        );
      })}
    </div>
  );
}
