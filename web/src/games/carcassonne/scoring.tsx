import type { ComponentChildren } from "preact";
import { narrow, type Scene, type ScoreLine } from "../../ui";
import { FeatureIcon } from "./art/FeatureIcon";
import { GoodsIcon } from "./art/Goods";
import { MeepleIcon } from "./art/Meeple";
import { ShowOnBoard } from "./board/highlight";
import { type Award, awardsIn, type Event, FEATURES, type View } from "./view";
import { t } from "./words";

/** A line for each kind of feature, completed and then unfinished; then the abbot and the goods. */
export function breakdown(seat: number, _scene: Scene<View>, events: Event[]): ScoreLine[] {
  const own = events.filter((event) => "seat" in event && event.seat === seat);
  const recalls = awardsIn(own.filter((_, place) => own[place - 1]?.type === "recalled"));
  const others = awardsIn(own).filter((award) => !recalls.includes(award));
  const features = [true, false].flatMap((complete) =>
    FEATURES.flatMap((feature) =>
      lineOf(
        others.filter((each) => each.feature === feature && each.complete === complete),
        t("breakdown", { feature, complete }),
        <FeatureIcon feature={feature} />,
      ),
    ),
  );
  const goods = own
    .filter((event) => event.type === "goods_scored")
    .map((award) => ({
      label: t("most-goods", award),
      icon: <GoodsIcon goods={award.goods} />,
      points: award.points,
      detail: t("goods-detail", award),
    }));
  const abbot = (
    <span class="cc-line-icon">
      <MeepleIcon figure="abbot" />
    </span>
  );
  return [...features, ...lineOf(recalls, t("breakdown-recalls"), abbot), ...goods];
}

function lineOf(awards: Award[], label: string, icon: ComponentChildren): ScoreLine[] {
  const points = awards.reduce((sum, award) => sum + award.points, 0);
  return awards.length > 0 ? [{ label, icon, points, detail: <Awards awards={awards} /> }] : [];
}

const describe = (award: Award) => t(award.mark ? "marked-award" : "award-detail", award);

/** Each award shows itself on the board. A phone has room only for its points until then, or for why it is 0. */
function Awards({ awards }: { awards: Award[] }) {
  return (
    <span class="cc-awards">
      {awards.map((award, place) => (
        <ShowOnBoard key={place} subject={award} label={describe(award)}>
          <span>
            {narrow.value && (award.points || !award.mark) ? award.points : describe(award)}
          </span>
        </ShowOnBoard>
      ))}
    </span>
  );
}
