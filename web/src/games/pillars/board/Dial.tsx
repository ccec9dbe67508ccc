/** The builders' prices with those who wait on them, and the bag: a dial, or a strip. */

import { classes, Emblem, showTip } from "../../../ui";
import { type Picker, refusalOf } from "../picker";
import { Bag, Builder } from "../pieces";
import { entry, times, useTable } from "../view";
import { t } from "../words";

interface Props {
  round: boolean;
  picker: Picker;
  onOpenBag(): void;
}

export function Dial({ round, picker, onOpenBag }: Props) {
  const { view } = useTable();
  const { first_price } = view.figures;
  const inBag = view.seats.reduce((sum, seat) => sum + seat.bag, 0);
  return (
    <section class={round ? "pil-dial" : "pil-strip"} aria-label={t("dial")}>
      <div class="pil-prices" style={{ "--prices": first_price + 1 }}>
        {times(first_price + 1, (rank) => (
          <Price key={rank} rank={rank} price={first_price - rank} picker={picker} />
        ))}
        {round && (
          <span class="pil-hub">
            {view.drawn === null ? <small>{t("price")}</small> : <Builder seat={view.drawn} />}
            <b>{view.phase === 3 ? "–" : t("gold", { gold: view.price })}</b>
          </span>
        )}
      </div>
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

function Price({ rank, price, picker }: { rank: number; price: number; picker: Picker }) {
  const { view, players } = useTable();
  const waiting = players[view.parked.find((builder) => builder.price === price)?.seat ?? -1];
  const current = view.phase === 2 && price === view.price;
  const open = current && picker.allows("park");
  const chosen = open && picker.chosen === "park";
  const label = waiting
    ? t("price-waiting", { price, name: waiting.name })
    : t(open ? "wait-on" : "price-of", { price });
  return (
    <button
      type="button"
      class={classes(
        "pil-price",
        (price > view.price || view.phase === 3) && "pil-past",
        current && "pil-now",
        open && "pil-open",
        chosen && "pil-chosen",
        current && picker.hints("park") && "pil-hinted",
      )}
      style={{ "--rank": rank }}
      data-price={price}
      aria-current={current || undefined}
      tabIndex={current || waiting ? 0 : -1}
      onClick={({ currentTarget }) =>
        open
          ? picker.choose("park")
          : showTip(currentTarget, (current && refusalOf(view, "park")) || label)
      }
    >
      <small class="unseen">{label}</small>
      <span aria-hidden="true">
        <b>{price}</b>
        {waiting && <Builder seat={waiting.seat} />}
        {current && view.drawn !== null && (
          <span class={classes("pil-drawn", chosen && "pil-resting")}>
            <Builder seat={view.drawn} />
          </span>
        )}
      </span>
    </button>
  );
}
