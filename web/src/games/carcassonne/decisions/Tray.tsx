/** The viewer's figures, where additions bring more than one kind: to choose among, or to recall. */

import { classes, hideTip, Icon, type Player, showTip, signed } from "../../../ui";
import { MeepleIcon } from "../art/Meeple";
import { RECALL } from "../moves";
import { type Figure, figuresOf, inSupply, type Table } from "../view";
import { t } from "../words";
import { isFree } from "./stands";
import type { Turn } from "./turn";

interface Props {
  table: Table;
  turn: Turn | null;
  player: Player;
}

export function Tray({ table, turn, player }: Props) {
  return (
    <fieldset class="cc-tray" data-colour={player.colour} aria-label={t("your-figures")}>
      {figuresOf(table.view, player.seat).map((figure) => (
        <Slot key={figure} {...{ table, turn, player, figure }} />
      ))}
    </fieldset>
  );
}

function Slot({ table, turn, player, figure }: Props & { figure: Figure }) {
  const left = inSupply(table.view, player.seat, figure);
  const recall = figure === "abbot" ? turn?.withTile?.recall : undefined;
  const usable = Boolean(recall || turn?.usable.includes(figure));
  const pressed = recall ? turn?.recalling : (turn?.stand?.figure ?? turn?.picked) === figure;
  const count = figure === "follower" && turn?.stand?.figure === figure ? left - 1 : left;

  async function press({ currentTarget }: MouseEvent) {
    hideTip();
    if (recall) turn?.toggleRecall();
    else if (usable) turn?.pick(pressed ? undefined : figure);
    else showTip(currentTarget, await whyUnusable(figure, left, table, turn));
  }

  return (
    <button
      type="button"
      class={classes("cc-slot", usable && "cc-usable")}
      aria-label={recall ? t("move-recall", recall) : t("figure-supply", { figure, count })}
      title={t(`figure-${figure}.name`)}
      aria-pressed={usable ? pressed : undefined}
      aria-disabled={!usable || undefined}
      onClick={press}
    >
      <MeepleIcon figure={figure} away={left === 0 && !recall} />
      {figure === "follower" && <b>{count}</b>}
      {recall && (
        <b>
          <Icon name="undo" size={11} />
          {signed(recall.points)}
        </b>
      )}
    </button>
  );
}

async function whyUnusable(figure: Figure, left: number, table: Table, turn: Turn | null) {
  if (left === 0 && figure === "abbot") {
    return turn?.withTile ? table.whyNot([...turn.steps, RECALL]) : t("recall-after-tile");
  }
  if (left === 0) {
    return t(figure === "follower" ? "refusal-no_follower_left" : "refusal-figure_in_use", {
      figure,
    });
  }
  if (!turn?.withTile) return t(`figure-help-${figure}`);
  const stands = turn.stands.filter((stand) => stand.figure === figure && !isFree(stand));
  const refusal = stands[0]?.refusal;
  if (!refusal) return t("refusal-wrong_place", { figure });
  return figure === "follower" || figure === "big"
    ? t("no-room-for", { figure })
    : t(`refusal-${refusal.reason}`, { ...refusal, figure });
}
