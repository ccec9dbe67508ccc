/** The picture at the top of a card. */

import { GameIcon } from "../../../ui";
import { entry, type Figures, type Resource } from "../view";
import { Building } from "./Buildings";
import { ADVANTAGE_ICONS, EVENT_ICONS, TRADE_PICTURES } from "./icons";

const KIND_TONES: Record<string, string> = { lasting: "green", once: "plum", now: "clay" };

/** `tone` names a colour of the palette. */
export const toned = (tone: string) => ({ "--tone": `var(--pil-${tone})` });

/** An icon in a church window. */
export function Niche({ icon, tone }: { icon: string; tone: string }) {
  return (
    <span class="pil-picture pil-niche" style={toned(tone)}>
      <svg class="pil-arch" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M14 101V50Q14 14 50 5 86 14 86 50v51z" vector-effect="non-scaling-stroke" />
      </svg>
      <GameIcon path={icon} outline={36} />
    </span>
  );
}

export function TradePicture({ trade }: { trade: string }) {
  return <Niche {...entry(TRADE_PICTURES, trade)} />;
}

export function AdvantagePicture({ id, figures }: { id: string; figures: Figures }) {
  const tone = entry(KIND_TONES, entry(figures.advantages, id).kind);
  return <Niche icon={entry(ADVANTAGE_ICONS, id)} tone={tone} />;
}

export function EventPicture({ id, figures }: { id: string; figures: Figures }) {
  const tone = entry(figures.events, id).bad ? "red" : "teal";
  return <Niche icon={entry(EVENT_ICONS, id)} tone={tone} />;
}

export function SitePicture({ resource }: { resource: Resource }) {
  return (
    <span class="pil-picture pil-view">
      <svg class="pil-drawing" viewBox="-70 -78 140 102" aria-hidden="true">
        <path
          d="M-400-20H-70q35-17 75-7t65-5H400V200H-400z"
          fill="var(--pil-grass)"
          stroke="none"
        />
        <Building name={resource} />
      </svg>
    </span>
  );
}
