/** The market: a stall for each resource, where a trade is made up one cube at a time. */

import { Button, classes, Emblem, signed } from "../../../ui";
import { toned } from "../art/Pictures";
import { Coin, Cube, cubesInWords } from "../art/Pieces";
import { refusalOf } from "../moves";
import { entry, RESOURCES, type Resource, times, useTable } from "../view";
import { rich, t } from "../words";
import { Confirm, type DecisionProps, Decline, PlanWorth, Window } from "./parts";
import type { Picker } from "./picker";
import { Team } from "./Team";

const AWNINGS = { sand: "ochre", wood: "green", stone: "red", metal: "indigo" };

interface Trade {
  resource: Resource;
  /** Cubes bought; sold if negative. */
  count: number;
}

function tradeOf(move: string | null): Trade | null {
  const [verb, resource, count] = move?.split(" ") ?? [];
  if (!count) return null;
  return { resource: resource as Resource, count: Number(count) * (verb === "buy" ? 1 : -1) };
}

function moveOf({ resource, count }: Trade): string | null {
  return count === 0 ? null : `${count > 0 ? "buy" : "sell"} ${resource} ${Math.abs(count)}`;
}

export function Market(props: DecisionProps) {
  const { table, picker } = props;
  const { view, players } = table;
  const trade = tradeOf(picker.chosen);
  const choice = view.choices[picker.chosen ?? ""];
  const { gold } = entry(view.seats, view.seat ?? 0);
  const verb = trade && trade.count < 0 ? "sell" : "buy";
  const count = Math.abs(trade?.count ?? 0);
  const say = trade
    ? rich(`say-${verb}`, {
        cubes: cubesInWords({ [trade.resource]: count }),
        total: count * view.figures.prices[trade.resource],
        left: choice?.gold,
      })
    : rich("say-market");
  const queue = (
    <p class="pil-queue pil-row">
      <span class="pil-see">{t("traders")}</span>
      {view.traders.map((seat, index) => {
        const { colour, name } = entry(players, seat);
        return <Emblem key={index} colour={colour} size={20} label={name} />;
      })}
    </p>
  );
  return (
    <>
      <Window {...props} class="pil-market" title={t("place-market")} tools={queue}>
        <div class="pil-stalls" data-repeats>
          {RESOURCES.map((resource) => (
            <Stall
              key={resource}
              resource={resource}
              count={trade?.resource === resource ? trade.count : 0}
              picker={picker}
            />
          ))}
        </div>
        <div class="pil-purse pil-tray pil-row">
          <span>
            {t("your-gold")} <Coin gold={choice?.gold ?? gold} />{" "}
            {choice && choice.gold !== gold && <small>{t("at-present", { count: gold })}</small>}
          </span>
          <PlanWorth view={view} choice={choice} />
          <Team seat={view.seat ?? 0} />
        </div>
      </Window>
      <Confirm
        table={table}
        move={trade && picker.chosen}
        say={say}
        label={t(trade ? verb : "trade")}
      >
        <Decline {...props} move="leave">
          {t("leave-market")}
        </Decline>
      </Confirm>
    </>
  );
}

function Stall({ resource, count, picker }: Trade & { picker: Picker }) {
  const { view } = useTable();
  const held = entry(view.seats, view.seat ?? 0).cubes[resource];
  const stock = view.stock[resource];

  function step(verb: "buy" | "sell") {
    const move = moveOf({ resource, count: count + (verb === "buy" ? 1 : -1) });
    const refusal = refusalOf(view, move ?? "");
    return (
      <Button
        icon={verb === "buy" ? "plus" : "minus"}
        class={classes(
          `pil-${verb}`,
          !refusal && "pil-open",
          picker.hints(`${verb} ${resource}`) && "suggested",
        )}
        label={t(`${verb}-one`, { resource })}
        whyNot={refusal}
        onClick={() => picker.choose(move)}
      >
        {t(verb)}
      </Button>
    );
  }

  return (
    <div
      class={classes("pil-stall pil-paper parchment", count !== 0 && "pil-chosen")}
      style={toned(AWNINGS[resource])}
      data-stall={resource}
    >
      <h3 class="pil-centre">
        <Cube resource={resource} /> {t(`resource-${resource}`)}
        <Coin gold={view.figures.prices[resource]} />
      </h3>
      <p class="pil-shelf">
        <span class="pil-shelf-cubes pil-centre">
          {times(stock ?? 0, (index) => (
            <Cube key={index} resource={resource} faint={index >= (stock ?? 0) - count} />
          ))}
        </span>
        <small>
          {stock === undefined
            ? t("only-sold")
            : t("in-stock", { count: stock - Math.max(0, count) })}
        </small>
      </p>
      {step("sell")}
      <p class="pil-held" aria-live="polite">
        <small>{t("you-hold")}</small>
        <b>
          {held + count}{" "}
          {count !== 0 && <span class={count > 0 ? "gain" : "loss"}>({signed(count)})</span>}
        </b>
      </p>
      {step("buy")}
    </div>
  );
}
