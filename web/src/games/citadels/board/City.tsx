import type { ComponentChildren } from "preact";
import { classes, GameIcon, type Player, showTip, signed } from "../../../ui";
import { DistrictCard } from "../art/Cards";
import { PICTURES } from "../art/Pieces";
import { districtOf } from "../cards/figures";
import { type Offer, useControls } from "../decisions/controls";
import { Touchable } from "../decisions/Touchable";
import { buildingTarget, seatTarget } from "../decisions/targets";
import { moveLabel, refusalText, verbOf } from "../moves";
import type { BuildingId, Seat } from "../view";
import { t } from "../words";
import { CityHead, useCitySummary } from "./CityHead";
import type { CityLayout } from "./layout";

/** A target's price. The Diplomat's is the least that any of his offers would cost. */
function priceText(offer: Offer | null): string | null {
  if (offer?.price === undefined) return null;
  return t("price", { price: offer.price, least: verbOf(offer.move) === "claim" });
}

interface PlotProps {
  seat: number;
  building: BuildingId;
  place: number;
  covered?: boolean;
  inSheet?: boolean;
}

/** A district in its city. */
export function Built({ seat, building, place, covered, inSheet }: PlotProps) {
  const controls = useControls();
  const { view } = controls;
  const target = buildingTarget(controls, seat, building);
  const { offer } = target;
  const claimed =
    view.step === "offer" && view.turn?.target === seat && view.turn.district === building;
  const covers = districtOf(building) === "museum" ? view.seats[seat]?.museum : 0;
  const price = priceText(offer);
  const look = classes(
    offer?.refusal && view.step !== "turn" && "refused",
    claimed && "claimed",
    view.step === "destroy" && seat === view.seat && !inSheet && "unadvised",
  );
  const remarks = [price, covers && t("museum-count", { count: covers })].filter(Boolean);
  return (
    <Touchable
      {...target}
      card={building}
      place={place}
      remark={remarks.join(", ")}
      aside={!inSheet}
      covered={covered}
      class={look}
    >
      <DistrictCard
        card={building}
        covers={covers}
        price={view.step === "turn" ? undefined : offer?.price}
        tag={claimed ? t("claimed") : price}
      />
    </Touchable>
  );
}

/** The district that the viewer is about to build, shown where it will stand. */
function usePlanned(seat: number): ComponentChildren {
  const { view, move } = useControls();
  if (seat !== view.seat || !move || verbOf(move) !== "build") return null;
  const points = view.quotes[move]?.points ?? 0;
  return (
    <span class="citadels-touchable planned" aria-hidden="true">
      <DistrictCard
        card={move.split(" ")[1] as BuildingId}
        tag={<span class="gain">{t("points-short", { points: signed(points) })}</span>}
      />
    </span>
  );
}

/** Lies over a city: it chooses the seat if a power asks for one, and else opens the details. */
function CityButton({ player, facts }: { player: Player; facts: Seat }) {
  const controls = useControls();
  const summary = t("city-label", { name: player.name, summary: useCitySummary(player, facts) });
  const { offer } = seatTarget(controls, player.seat);

  function onClick({ currentTarget }: MouseEvent) {
    if (offer?.open) controls.choose(offer.move);
    else if (offer?.refusal) showTip(currentTarget, refusalText(offer.refusal));
    else controls.show(player.seat);
  }

  return (
    <button
      type="button"
      class={classes("citadels-cover", offer && "whole")}
      data-move={offer?.open ? offer.move : undefined}
      aria-label={offer?.open ? `${moveLabel(offer.move, controls)}. ${summary}` : summary}
      aria-pressed={offer?.open ? controls.isChosen(offer) : undefined}
      onClick={onClick}
    />
  );
}

export function City({ player, layout }: { player: Player; layout: CityLayout }) {
  const controls = useControls();
  const { view } = controls;
  const { seat } = player;
  const facts = view.seats[seat];
  const planned = usePlanned(seat);
  if (!facts) return null;

  const { offer, suggested } = seatTarget(controls, seat);
  const plots = Math.max(view.city_size, facts.city.length + (planned ? 1 : 0));
  const covered = layout.shape !== "full" || offer !== null;
  const plot = (place: number) => {
    const building = facts.city[place];
    if (building) return <Built seat={seat} building={building} place={place} covered={covered} />;
    if (planned && place === facts.city.length) return planned;
    if (place !== view.city_size - 1) return null;
    return (
      <span class="goal" aria-hidden="true">
        <GameIcon path={PICTURES.laurels} />
        <small>
          {facts.city.length}/{view.city_size}
        </small>
      </span>
    );
  };
  return (
    <li
      class={classes(
        "citadels-city",
        view.to_act.includes(seat) && "acting",
        facts.complete && "complete",
        offer?.open && "offered",
        controls.isChosen(offer) && "chosen",
        suggested && "suggested",
      )}
      data-colour={player.colour}
      data-city={seat}
    >
      <CityButton player={player} facts={facts} />
      <CityHead player={player} facts={facts} />
      <div
        class="plots"
        style={{ "--across": Math.ceil(plots / layout.tiers), "--tiers": layout.tiers }}
      >
        {Array.from({ length: plots }, (_, place) => (
          <div key={place} class="plot">
            {plot(place)}
          </div>
        ))}
      </div>
    </li>
  );
}
