/** The parchment cards that the board and the log share. */

import type { ComponentChildren } from "preact";
import { eventFacts, LogCard, listOf, useScene } from "../../../ui";
import { FeatureIcon } from "../art/FeatureIcon";
import { GoodsIcon } from "../art/Goods";
import { MeeplePiece } from "../art/Meeple";
import { TilePicture } from "../art/TilePicture";
import type {
  Award,
  Discarded,
  ExtraTurn,
  Figure,
  Goods,
  GoodsAward,
  GoodsWon,
  Recalled,
} from "../view";
import { t } from "../words";

export type News = Award | Discarded | ExtraTurn | GoodsAward | GoodsWon | Recalled;
export type Extra = { children?: ComponentChildren };

export function NewsCard({ news }: { news: News }) {
  const { players } = useScene();
  const facts = eventFacts(news, players);
  switch (news.type) {
    case "scored":
      return <AwardCard award={news} />;
    case "discarded":
      return (
        <LogCard
          icon={<TilePicture tile={news.tile} named />}
          title={t("discard-title")}
          detail={t("discard-detail", facts)}
        />
      );
    case "extra_turn":
      return (
        <LogCard
          icon={<SeatsFigure figure="builder" seat={news.seat} />}
          title={t("extra-turn")}
          detail={t("event-extra_turn", facts)}
        />
      );
    case "recalled":
      return (
        <LogCard
          icon={<SeatsFigure figure="abbot" seat={news.seat} />}
          title={t("event-recalled", facts)}
        />
      );
    case "goods":
      return (
        <LogCard
          icon={<GoodsRow goods={news.goods} />}
          title={t("goods-won", facts)}
          detail={describeGoods(news.goods)}
          seats={[news.seat]}
        />
      );
    case "goods_scored":
      return (
        <LogCard
          icon={<GoodsIcon goods={news.goods} />}
          title={t("most-goods", news)}
          detail={t("goods-detail", news)}
          seats={[news.seat]}
          points={news.points}
        />
      );
  }
}

export function AwardCard({ award, children }: { award: Award } & Extra) {
  return (
    <LogCard
      icon={<FeatureIcon feature={award.feature} />}
      title={t("award-title", award)}
      detail={t("award-detail", award)}
      seats={[award.seat]}
      points={award.points}
    >
      {children}
    </LogCard>
  );
}

export function SeatsFigure({ figure, seat }: { figure: Figure; seat: number }) {
  return <MeeplePiece figure={figure} colour={useScene().players[seat]?.colour ?? 0} />;
}

/** One picture for each kind. */
export function GoodsRow({ goods }: { goods: Goods[] }) {
  return (
    <span class="cc-goods-row">
      {[...new Set(goods)].map((kind) => (
        <GoodsIcon key={kind} goods={kind} />
      ))}
    </span>
  );
}

/** "grain and wine ×2" */
export function describeGoods(goods: Goods[]): string {
  const counted = [...new Set(goods)].map((kind) =>
    t("goods-count", { goods: kind, count: goods.filter((each) => each === kind).length }),
  );
  return listOf(counted);
}
