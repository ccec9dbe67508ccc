import { classes, hideTip, Icon, isReader, listOf, type Player, showTip } from "../../../ui";
import { MeepleIcon, MeeplePiece } from "../art/Meeple";
import { standingPoint } from "../art/shapes";
import { describeStand } from "../moves";
import type { LaidTile, Spot, Table } from "../view";
import { t } from "../words";
import { isFree, markersIn, type Stand } from "./stands";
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
const isWorthShowing = ({ refusal }: Stand) => !refusal || !UNMARKED.includes(refusal.reason);

function whyOccupied({ feature, region }: Spot, players: Player[]): string {
  const holders = players.filter(({ seat }) => region.followers[seat]);
  const names = holders.map((player) => (isReader(player) ? t("holder-you") : player.name));
  const yours = holders.length === 1 && holders.every(isReader);
  return t("spot-occupied", { feature, yours, names: listOf(names) });
}

function whyRefused({ figure, refusal, spot }: Stand, players: Player[]): string {
  return refusal?.reason === "feature_occupied"
    ? whyOccupied(spot, players)
    : t(`refusal-${refusal?.reason}`, { ...refusal, figure });
}

/** The places for a figure, on the tile itself. Those that are refused say why. */
export function Spots({ tile, turn, hinted, table: { view, players, suggestion } }: Props) {
  const colour = players[view.current]?.colour ?? 0;
  const reviewed = suggestion?.kind === "review" ? suggestion.moves : undefined;
  const markers =
    turn?.markers ??
    markersIn(view, undefined, reviewed?.at(-1)).filter(
      (stand) => reviewed?.includes(stand.move) ?? isFree(stand),
    );

  if (turn && !turn.withTile) return null;

  function press(stand: Stand, { currentTarget }: MouseEvent) {
    hideTip();
    if (stand.refusal) showTip(currentTarget, whyRefused(stand, players));
    else turn?.setStand(stand.move === turn.stand?.move ? undefined : stand);
  }

  return (
    <div class="cc-spots">
      {markers.filter(isWorthShowing).map((stand) => {
        const { spot, figure, move, refusal } = stand;
        const [left, top] = standingPoint(tile.tile, tile.rotation, spot.feature, spot.index);
        const lying = spot.feature === "field";
        const suggested = hinted && suggestion?.moves.includes(move);
        const chosen = turn ? move === turn.stand?.move : Boolean(suggested);
        return (
          <button
            key={spot.move}
            type="button"
            class={classes("cc-spot", refusal && "cc-barred", turn && suggested && "suggested")}
            style={{ left: `${left}px`, top: `${top}px` }}
            disabled={!turn}
            aria-label={describeStand(stand)}
            aria-disabled={refusal ? true : undefined}
            aria-pressed={chosen}
            onClick={(event) => press(stand, event)}
          >
            {chosen ? (
              <MeeplePiece colour={colour} figure={figure} lying={lying} />
            ) : (
              <span>
                {refusal ? <Icon name="close" /> : <MeepleIcon figure={figure} lying={lying} />}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
