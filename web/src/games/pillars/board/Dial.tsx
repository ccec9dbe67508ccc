/** The builders' prices with those who wait on them, and the bag: a dial, or a strip. */

import { classes, Emblem, showTip } from "../../../ui";
import { Bag, Builder } from "../art/Pieces";
import type { Picker } from "../decisions/picker";
import { refusalOf } from "../moves";
import { entry, times, useTable } from "../view";
import { t } from "../words";

interface Props {
  round: boolean;
  picker: Picker;
  onOpenBag(): void;
}

export function Dial({ round, picker, onOpenBag }: Props) {
  const { view } = useTable();
  const inBag = view.seats.reduce((sum, seat) => sum + seat.bag, 0);
  return (
    <section class={round ? "pil-dial" : "pil-strip"} aria-label={t("dial")}>
      <Prices round={round} picker={picker} />
      <button type="button" class="pil-sack" onClick={onOpenBag}>
        <span class="pil-sack-count" role="img" aria-label={t("in-bag", { count: inBag })}>
          <Bag />
          <b>{inBag}</b>
        </span>
        {round && <BagContents />}
      </button>
    </section>
  );
}

function BagContents() {
  const { view, players } = useTable();
  return (
    <>
      {players.map(({ seat, colour, name }) => (
        <span key={seat} class="pil-count">
          <Emblem colour={colour} size={18} label={name} /> ×{entry(view.seats, seat).bag}
        </span>
      ))}
    </>
  );
}

/** One button for them all: a builder can wait only on the price of the moment. */
function Prices({ round, picker }: Pick<Props, "round" | "picker">) {
  const { view, players } = useTable();
  const { first_price } = view.figures;
  const open = picker.allows("park");
  const words = [
    t(view.phase === 3 ? "prices-over" : "price-of", view),
    open ? `${t("wait-on", view)}.` : "",
    ...view.parked.map(({ seat, price }) =>
      t("price-waiting", { price, name: entry(players, seat).name }),
    ),
    refusalOf(view, "park"),
  ].join(" ");
  return (
    <button
      type="button"
      class="pil-prices"
      style={{ "--prices": first_price + 1 }}
      onClick={(click) =>
        open ? picker.press("park", click) : showTip(click.currentTarget, words)
      }
    >
      <span class="unseen">{words}</span>
      {times(first_price + 1, (rank) => (
        <Price key={rank} rank={rank} price={first_price - rank} picker={picker} />
      ))}
      {round && (
        <span class="pil-hub" aria-hidden="true">
          {view.drawn === null ? <small>{t("price")}</small> : <Builder seat={view.drawn} />}
          <b>{view.phase === 3 ? "–" : t("gold", { gold: view.price })}</b>
        </span>
      )}
    </button>
  );
}

function Price({ rank, price, picker }: { rank: number; price: number; picker: Picker }) {
  const { view } = useTable();
  const waiting = view.parked.find((builder) => builder.price === price);
  const current = view.phase === 2 && price === view.price;
  return (
    <span
      class={classes(
        "pil-price",
        (price > view.price || view.phase === 3) && "pil-past",
        current && "pil-now",
        current && picker.allows("park") && "pil-open",
        current && picker.hints("park") && "pil-hinted",
      )}
      style={{ "--rank": rank }}
      data-price={price}
      aria-hidden="true"
    >
      <span class="pil-centre">
        <b>{price}</b>
        {waiting && <Builder seat={waiting.seat} />}
        {current && view.drawn !== null && (
          <span class={classes("pil-drawn", picker.chosen === "park" && "pil-resting")}>
            <Builder seat={view.drawn} />
          </span>
        )}
      </span>
    </span>
  );
}
