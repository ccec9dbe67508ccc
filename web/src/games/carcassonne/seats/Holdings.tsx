/** What the additions give a seat: figures besides its followers, and goods. */

import { classes, described, type Player } from "../../../ui";
import { GoodsIcon } from "../art/Goods";
import { MeepleIcon } from "../art/Meeple";
import { figuresOf, GOODS, type Goods, inSupply, type View } from "../view";
import { t } from "../words";

interface Props {
  view: View;
  player: Player;
}

/** Figures are hollow when they are out, and the goods that the seat leads in stand on parchment. */
export function Holdings({ view, player: { seat, colour } }: Props) {
  const [, ...added] = figuresOf(view, seat);
  if (added.length === 0) return null;
  return (
    <span class="cc-holdings">
      <span data-colour={colour}>
        {added.map((figure) => {
          const count = inSupply(view, seat, figure);
          return (
            <span key={figure} {...described(t("figure-supply", { figure, count }))}>
              <MeepleIcon figure={figure} away={count === 0} />
            </span>
          );
        })}
      </span>
      {view.options.traders && (
        <span>
          {GOODS.map((goods) => {
            const held = tokensOf(view, seat, goods);
            return (
              <span
                key={goods}
                class={classes("cc-tokens", held.leads && "cc-most", !held.tokens && "cc-none")}
                {...described(t("goods-held", held))}
              >
                <GoodsIcon goods={goods} size={14} />
                <b>{held.tokens || ""}</b>
              </span>
            );
          })}
        </span>
      )}
    </span>
  );
}

export function tokensOf(view: View, seat: number, goods: Goods) {
  const leaders = view.goods_leaders[goods] ?? [];
  const tokens = view.goods[seat]?.[goods] ?? 0;
  return { goods, tokens, leads: leaders.includes(seat), shared: leaders.length > 1 };
}
