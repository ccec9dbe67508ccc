/** A score, line by line, and the tie-break. */

import { GameIcon, listOf, type Scene, type ScoreLine } from "../../ui";
import { DistrictCard } from "./art/Cards";
import { PICTURES } from "./art/Pieces";
import { isDecorated } from "./cards/figures";
import { cardName, cardText } from "./cards/texts";
import type { BuildingId, DistrictId, View } from "./view";
import { t } from "./words";

const PART_PICTURES = { districts: "castle", colours: "artist", completion: "laurels" } as const;

function Skyline({ city, label }: { city: BuildingId[]; label: string }) {
  return (
    <span class="citadels-skyline" role="img" aria-label={label}>
      {city.map((building, place) => (
        <span key={place} class="citadels-thumbnail">
          <DistrictCard card={building} />
        </span>
      ))}
    </span>
  );
}

export function breakdown(seat: number, { view }: Scene<View>): ScoreLine[] {
  const { city = [], complete = null } = view.seats[seat] ?? {};
  const facts = { count: city.length, decorated: city.filter(isDecorated).length, complete };
  return Object.entries(view.standings[seat]?.parts ?? {})
    .filter(([part, points]) => points !== 0 || part === "districts")
    .map(([part, points]) => {
      const district = part as DistrictId;
      const picture = PART_PICTURES[part as keyof typeof PART_PICTURES] ?? district;
      const common = picture !== district;
      const said = common ? t(`score-${part}.detail`, facts) : cardText(district);
      return {
        label: common ? t(`score-${part}`, facts) : cardName(district),
        detail: part === "districts" ? <Skyline city={city} label={said} /> : said,
        icon: <GameIcon path={PICTURES[picture]} size={24} />,
        points,
      };
    });
}

/** Says what parted the best scores, if several players have it. */
export function endNote({ view, players }: Scene<View>): string | null {
  if (!view.tie) return null;
  const [own, ...others] = view.tie.figures;
  const facts = { points: Math.max(...view.scores), who: players[view.winners[0] ?? 0]?.name, own };
  return t(`tie-${view.tie.measure ?? "shared"}`, { ...facts, others: listOf(others.map(String)) });
}
