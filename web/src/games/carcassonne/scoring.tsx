import { narrow, type Scene, type ScoreLine } from "../../ui";
import { FeatureIcon } from "./art/FeatureIcon";
import { ShowOnBoard } from "./board/highlight";
import { type Award, awardsIn, type Event, FEATURES, type View } from "./view";
import { t } from "./words";

/** A line for each kind of feature, completed and then unfinished. */
export function breakdown(seat: number, _scene: Scene<View>, events: Event[]): ScoreLine[] {
  const own = awardsIn(events).filter((award) => award.seat === seat);
  return [true, false].flatMap((complete) =>
    FEATURES.flatMap((feature) => {
      const awards = own.filter((each) => each.feature === feature && each.complete === complete);
      if (awards.length === 0) return [];
      return {
        label: t("breakdown", { feature, complete }),
        icon: <FeatureIcon feature={feature} />,
        points: awards.reduce((sum, { points }) => sum + points, 0),
        detail: <Awards awards={awards} />,
      };
    }),
  );
}

/** Each award shows itself on the board. A phone has room only for its points until then. */
function Awards({ awards }: { awards: Award[] }) {
  return (
    <span class="cc-awards">
      {awards.map((award, place) => (
        <ShowOnBoard key={place} subject={award} label={t("award-detail", award)}>
          <span>{narrow.value ? award.points : t("award-detail", award)}</span>
        </ShowOnBoard>
      ))}
    </span>
  );
}
