/** The cards at the top of the board: what is highlighted, and what has just happened. */

import type { ComponentChildren } from "preact";
import { Button, Emblem, eventFacts, LogCard, useScene } from "../../ui";
import { FeatureIcon } from "./art/FeatureIcon";
import { TilePicture } from "./art/TilePicture";
import type { News } from "./board/effects";
import { highlight, isRegion, type Subject } from "./highlight";
import type { Award, HeldRegion } from "./view";
import { t } from "./words";

export function Notes({ subject, news }: { subject: Subject | undefined; news: News[] }) {
  const region = subject && isRegion(subject) ? subject : undefined;
  const close = subject === highlight.value && (
    <Button
      look="quiet"
      icon="close"
      label={t("close")}
      onClick={() => {
        highlight.value = null;
      }}
    />
  );
  return (
    <div class="cc-notes">
      {/* The frame already reads events aloud. */}
      <div aria-hidden="true">
        {!region &&
          news.map((item, place) =>
            item.type === "scored" ? (
              <AwardCard key={place} award={item} />
            ) : (
              <DiscardCard key={place} discard={item} />
            ),
          )}
      </div>
      <div role="status">
        {region && "seat" in region && <AwardCard award={region}>{close}</AwardCard>}
        {region && "leaders" in region && <RegionCard region={region}>{close}</RegionCard>}
      </div>
    </div>
  );
}

type Extra = { children?: ComponentChildren };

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

export function DiscardCard({ discard }: { discard: Extract<News, { type: "discarded" }> }) {
  const { players } = useScene();
  return (
    <LogCard
      icon={<TilePicture tile={discard.tile} named />}
      title={t("discard-title")}
      detail={t("discard-detail", eventFacts(discard, players))}
    />
  );
}

function RegionCard({ region, children }: { region: HeldRegion } & Extra) {
  const holders = useScene().players.filter(({ seat }) => region.followers[seat]);
  return (
    <LogCard
      icon={<FeatureIcon feature={region.feature} />}
      title={t("worth", region)}
      detail={
        <>
          {t("arithmetic", region)}
          {region.once_complete && (
            <span class="cc-once-complete">
              {t("once-complete", { ...region, ...region.once_complete })}
            </span>
          )}
        </>
      }
    >
      {holders.map(({ seat, colour, name }) => (
        <span key={seat} class={region.leaders.includes(seat) ? "cc-holder cc-leads" : "cc-holder"}>
          <Emblem colour={colour} size={20} label={name} />×{region.followers[seat]}
        </span>
      ))}
      {children}
    </LogCard>
  );
}
