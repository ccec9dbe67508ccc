import { LogCard, LogHeading, type Player, PlayerName, Sheet } from "../../../ui";
import { FeatureIcon } from "../art/FeatureIcon";
import { GoodsIcon } from "../art/Goods";
import { MeepleIcon } from "../art/Meeple";
import { askFor, ShowOnBoard } from "../board/highlight";
import { FEATURES, figuresOf, GOODS, type HeldRegion, inSupply, type View } from "../view";
import { t } from "../words";
import { tokensOf } from "./Holdings";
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
  const [, ...added] = figuresOf(view, seat);
  const goods = view.options.traders ? GOODS.map((kind) => tokensOf(view, seat, kind)) : [];
  const unscored = { field: !view.over || !view.options.farmers, garden: !view.options.abbot };
  const features = FEATURES.filter(
    (each) => !(each === "field" || each === "garden") || !unscored[each],
  );
  return (
    <Sheet title={<PlayerName player={player} />} onClose={onClose} class="cc-seat-sheet">
      <p class="cc-seat-supply">
        <Supply view={view} player={player} />
        <span aria-hidden="true">{t("supply", { count: view.supply[seat] })}</span>
      </p>
      {added.length > 0 && (
        <ul class="cc-earned cc-seat-holdings" data-colour={player.colour}>
          {added.map((figure) => {
            const count = inSupply(view, seat, figure);
            return (
              <li key={figure}>
                <MeepleIcon figure={figure} away={count === 0} />
                {t("figure-supply", { figure, count })}
              </li>
            );
          })}
          {goods.map((tokens) => (
            <li key={tokens.goods}>
              <GoodsIcon goods={tokens.goods} /> {t("goods-held", tokens)}
            </li>
          ))}
        </ul>
      )}
      <LogHeading>{t("seat-scored", { points: view.scores[seat] })}</LogHeading>
      <ul class="cc-earned">
        {features.map((feature) => (
          <li key={feature}>
            <FeatureIcon feature={feature} /> {t("features", { feature })}
            <b>{view.earned[seat]?.[feature]}</b>
          </li>
        ))}
        {view.over && view.options.traders && (
          <li>
            <GoodsIcon goods="wine" /> {t("terminal-goods")}
            <b>{view.earned[seat]?.goods}</b>
          </li>
        )}
      </ul>
      {aids && (
        <>
          <LogHeading>{t("seat-projected", { points: aids.projected[seat] })}</LogHeading>
          <p class="muted">{t("projected-help")}</p>
          {held.map((region) => (
            <Claim
              key={`${region.feature} ${region.segments[0]}`}
              region={region}
              seat={seat}
              pigPoints={aids.pig_points}
            />
          ))}
          {goods
            .filter(({ leads }) => leads)
            .map((tokens) => (
              <LogCard
                key={tokens.goods}
                icon={<GoodsIcon goods={tokens.goods} />}
                title={t("most-goods", tokens)}
                detail={t("goods-detail", tokens)}
                points={aids.goods_points}
              />
            ))}
        </>
      )}
    </Sheet>
  );
}

function Claim({
  region,
  seat,
  pigPoints,
}: {
  region: HeldRegion;
  seat: number;
  pigPoints: number;
}) {
  const { feature, leaders } = region;
  const worth = {
    ...region,
    ...(region.pigs.includes(seat) && {
      points: region.with_pig ?? 0,
      each: pigPoints,
      mark: "pig",
    }),
  };
  const leads = leaders.includes(seat);
  return (
    <ShowOnBoard subject={askFor(region)}>
      <LogCard
        icon={<FeatureIcon feature={feature} />}
        title={t("award-title", worth)}
        detail={
          leads ? t("award-detail", { ...worth, shared: leaders.length > 1 }) : t("outnumbered")
        }
        points={leads ? worth.points : undefined}
      />
    </ShowOnBoard>
  );
}
