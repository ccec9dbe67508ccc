import type { Scene, ScoreLine } from "../../ui";
import { FeatureIcon } from "./art/FeatureIcon";
import { ShowOnBoard } from "./highlight";
import { awardsIn, type Event, type Kind, type View } from "./view";
import { t } from "./words";

const KINDS: Kind[] = ["city", "road", "monastery", "field"];

/** A line for each kind of feature, completed and then unfinished, with every award's arithmetic. */
export function breakdown(seat: number, _scene: Scene<View>, events: Event[]): ScoreLine[] {
  const own = awardsIn(events).filter((award) => award.seat === seat);
  return [true, false].flatMap((complete) =>
    KINDS.flatMap((feature) => {
      const awards = own.filter((each) => each.feature === feature && each.complete === complete);
      if (awards.length === 0) return [];
      return {
        label: t("breakdown", { feature, complete }),
        icon: <FeatureIcon feature={feature} />,
        points: awards.reduce((sum, { points }) => sum + points, 0),
        detail: (
          <span class="cc-awards">
            {awards.map((award, place) => (
              <ShowOnBoard key={place} subject={award}>
                {t("award-detail", award)}
              </ShowOnBoard>
            ))}
          </span>
        ),
      };
    }),
  );
}
