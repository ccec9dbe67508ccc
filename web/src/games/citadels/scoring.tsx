/** A score, line by line, and the tie-break. */

import { GameIcon, listOf, type Scene, type ScoreLine } from "../../ui";
import { DistrictCard } from "./cards/Cards";
import { type Building, type DistrictId, isDecorated } from "./cards/figures";
import { PICTURES, SIGNS } from "./cards/pictures";
import { cardName, cardText } from "./cards/texts";
import type { View } from "./view";
import { has, t } from "./words";

const PART_PICTURES: Record<string, string> = {
  districts: PICTURES.castle,
  colours: PICTURES.artist,
  completion: SIGNS.laurels,
};

function Skyline({ city, label }: { city: Building[]; label: string }) {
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

export function scoreLines(seat: number, { view }: Scene<View>): ScoreLine[] {
  const { city = [], complete = null } = view.seats[seat] ?? {};
  const facts = { count: city.length, decorated: city.filter(isDecorated).length, complete };
  return Object.entries(view.standings[seat]?.parts ?? {})
    .filter(([part, points]) => points !== 0 || part === "districts")
    .map(([part, points]) => {
      const district = part as DistrictId;
      const common = has(`score-${part}`);
      const said = common ? t(`score-${part}.detail`, facts) : cardText(district);
      return {
        label: common ? t(`score-${part}`, facts) : cardName(district),
        detail: part === "districts" ? <Skyline city={city} label={said} /> : said,
        icon: <GameIcon path={PART_PICTURES[part] ?? PICTURES[district]} size={24} />,
        points,
      };
    });
}

/** Says what parted the best scores, if several players have it. */
export function endNote({ view, players }: Scene<View>): string | null {
  const best = Math.max(...view.scores);
  let rivals = view.standings.filter((_, seat) => view.scores[seat] === best);
  const winner = view.winners[0] ?? 0;
  if (rivals.length < 2) return null;
  for (const [measure, own] of Object.entries(view.standings[winner]?.tiebreaks ?? {})) {
    const others = rivals.map(({ tiebreaks }) => tiebreaks[measure]).filter((each) => each !== own);
    if (others.length === rivals.length - 1) {
      const facts = { points: best, who: players[winner]?.name, own };
      return t(`tie-${measure}`, { ...facts, others: listOf(others.map(String)) });
    }
    rivals = rivals.filter(({ tiebreaks }) => tiebreaks[measure] === own);
  }
  return t("tie-shared", { points: best });
}
