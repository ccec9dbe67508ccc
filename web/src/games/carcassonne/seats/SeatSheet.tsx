import { LogCard, LogHeading, type Player, PlayerName, Sheet } from "../../../ui";
import { FeatureIcon } from "../art/FeatureIcon";
import { askFor, ShowOnBoard } from "../board/highlight";
import { FEATURES, type HeldRegion, type View } from "../view";
import { t } from "../words";
import { Supply } from "./Supply";

interface Props {
  view: View;
  player: Player;
  onClose(): void;
}

/** Where a seat's points came from, and what its followers would add if the game ended now. */
export function SeatSheet({ view, player, onClose }: Props) {
  const { seat } = player;
  const aids = view.over ? null : view.aids;
  const held = aids ? [...aids.claimed, ...aids.fields].filter((each) => each.followers[seat]) : [];
  return (
    <Sheet title={<PlayerName player={player} />} onClose={onClose} class="cc-seat-sheet">
      <p class="cc-seat-supply">
        <Supply view={view} player={player} />
        <span aria-hidden="true">{t("supply", { count: view.supply[seat] })}</span>
      </p>
      <LogHeading>{t("seat-scored", { points: view.scores[seat] })}</LogHeading>
      <ul class="cc-earned">
        {FEATURES.filter(
          (feature) => feature !== "field" || (view.over && view.options.farmers),
        ).map((feature) => (
          <li key={feature}>
            <FeatureIcon feature={feature} /> {t("features", { feature })}
            <b>{view.earned[seat]?.[feature]}</b>
          </li>
        ))}
      </ul>
      {aids && (
        <>
          <LogHeading>{t("seat-projected", { points: aids.projected[seat] })}</LogHeading>
          <p class="muted">{t("projected-help")}</p>
          {held.map((region) => (
            <Claim key={`${region.feature} ${region.segments[0]}`} region={region} seat={seat} />
          ))}
        </>
      )}
    </Sheet>
  );
}

function Claim({ region, seat }: { region: HeldRegion; seat: number }) {
  const { feature, leaders, points } = region;
  const leads = leaders.includes(seat);
  return (
    <ShowOnBoard subject={askFor(region)}>
      <LogCard
        icon={<FeatureIcon feature={feature} />}
        title={t("award-title", region)}
        detail={
          leads ? t("award-detail", { ...region, shared: leaders.length > 1 }) : t("outnumbered")
        }
        points={leads ? points : undefined}
      />
    </ShowOnBoard>
  );
}
