/** The cards over the board: what is highlighted, what the turn earns, and what has just happened. */

import type { Ref } from "preact";
import { Button, classes, Emblem, LogCard, type Scene, useScene } from "../../../ui";
import { FeatureIcon } from "../art/FeatureIcon";
import { MeepleIcon } from "../art/Meeple";
import type { Camera } from "../camera/camera";
import type { Turn } from "../decisions/turn";
import type { Award, Figure, GoodsAward, HeldRegion, Region, View } from "../view";
import { t } from "../words";
import {
  AwardCard,
  describeGoods,
  type Extra,
  GoodsRow,
  type News,
  NewsCard,
  SeatsFigure,
} from "./cards";
import { squaresUnder, unhighlight } from "./highlight";
import { clearerEdge } from "./room";

interface Props {
  region: Award | HeldRegion | Region | undefined;
  /** Whether the region is the one that the turn's figure is about to stand on. */
  claimed: boolean;
  closable: boolean;
  news: News[];
  /** The goods that the final scoring is counting. */
  goods: GoodsAward | undefined;
  turn: Turn | null;
  camera: Camera;
  /** Measures the region's card, whose height with its margins is `card`. */
  cardRef: Ref<HTMLDivElement>;
  card: number;
}

export function Notes(props: Props) {
  const { region, claimed, closable, news, goods, turn, camera, cardRef, card } = props;
  const close = closable && (
    <Button look="quiet" icon="close" label={t("close")} onClick={unhighlight} />
  );
  const sight = region && camera.sight.value;
  const height = card / camera.scale.value;
  const edge = sight ? clearerEdge(sight, height, squaresUnder(region), turn?.draft) : "top";
  return (
    <div class="cc-notes" data-edge={edge}>
      <div role="status" ref={cardRef}>
        {region &&
          ("seat" in region ? (
            <AwardCard award={region}>{close}</AwardCard>
          ) : (
            <RegionCard region={region} claimant={claimed ? turn?.stand?.figure : undefined}>
              {close}
            </RegionCard>
          ))}
        {goods && <NewsCard news={goods} />}
        {turn?.withTile && !closable && <Gains view={turn.withTile} recalling={turn.recalling} />}
      </div>
      {/* The frame already reads events aloud. */}
      <div aria-hidden="true">
        {(!region || closable) &&
          !goods &&
          !turn?.draft &&
          news.map((item, place) => <NewsCard key={place} news={item} />)}
      </div>
    </div>
  );
}

/** What confirming would bring, besides a follower's points. */
function Gains({ view, recalling }: { view: View; recalling: boolean }) {
  const { current, recall, goods_won, earns_extra_turn } = view;
  return (
    <>
      {recalling && recall && (
        <LogCard
          icon={<SeatsFigure figure="abbot" seat={current} />}
          title={t("recall-title")}
          detail={t("recall-detail", recall)}
          points={recall.points}
        />
      )}
      {earns_extra_turn && (
        <p class="cc-gain parchment">
          <SeatsFigure figure="builder" seat={current} /> {t("earns-extra-turn")}
        </p>
      )}
      {goods_won.length > 0 && (
        <p class="cc-gain parchment">
          <GoodsRow goods={goods_won} /> {t("earns-goods", { goods: describeGoods(goods_won) })}
        </p>
      )}
    </>
  );
}

type RegionProps = { region: HeldRegion | Region; claimant: Figure | undefined } & Extra;

function RegionCard({ region, claimant, children }: RegionProps) {
  const { view, players } = useScene() as Scene<View>;
  const held = "leaders" in region ? region : undefined;
  const holders = players.filter(({ seat }) => held?.followers[seat]);
  const taken = claimant !== undefined || holders.length > 0;
  const settled = view.over || (region.complete && !taken);
  const outlook = held?.once_complete
    ? t("once-complete", { ...region, ...held.once_complete })
    : held?.completable === false && view.aids && t("never-complete", region);
  const withPig = held && (claimant === "pig" || held.pigs.length > 0);
  return (
    <LogCard
      icon={<FeatureIcon feature={region.feature} />}
      title={t(settled ? "award-title" : taken ? "worth" : "worth-if-free", region)}
      detail={
        <>
          {t(region.mark && !settled ? "marked-arithmetic" : "arithmetic", region)}
          {outlook && !settled && <span class="cc-once-complete">{outlook}</span>}
          {withPig && (
            <span class="cc-once-complete">{t("with-pig", { points: held.with_pig })}</span>
          )}
          {held && held.goods.length > 0 && !region.complete && !settled && (
            <span class="cc-city-goods">
              {t("city-goods", { goods: describeGoods(held.goods) })}
            </span>
          )}
        </>
      }
    >
      {holders.map(({ seat, colour, name }) => (
        <span key={seat} class={classes("cc-holder", held?.leaders.includes(seat) && "cc-leads")}>
          <Emblem colour={colour} size={20} label={name} />×{held?.followers[seat]}
          {held?.pigs.includes(seat) && <MeepleIcon figure="pig" />}
        </span>
      ))}
      {children}
    </LogCard>
  );
}
