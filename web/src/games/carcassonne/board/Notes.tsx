/** The cards over the board: what is highlighted, and what has just happened. */

import type { ComponentChildren, Ref } from "preact";
import { Button, classes, Emblem, eventFacts, LogCard, type Scene, useScene } from "../../../ui";
import { FeatureIcon } from "../art/FeatureIcon";
import { TilePicture } from "../art/TilePicture";
import type { Camera } from "../camera/camera";
import type { Award, Discarded, HeldRegion, Region, View } from "../view";
import { t } from "../words";
import type { News } from "./effects";
import { squaresUnder, unhighlight } from "./highlight";
import { clearerEdge } from "./room";
import type { Square } from "./squares";

interface Props {
  region: Award | HeldRegion | Region | undefined;
  /** Whether the region is the one that the turn's follower is about to take. */
  claimed: boolean;
  closable: boolean;
  news: News[];
  draft: Square | undefined;
  camera: Camera;
  /** Measures the region's card, whose height with its margins is `card`. */
  cardRef: Ref<HTMLDivElement>;
  card: number;
}

export function Notes({ region, claimed, closable, news, draft, camera, cardRef, card }: Props) {
  const close = closable && (
    <Button look="quiet" icon="close" label={t("close")} onClick={unhighlight} />
  );
  const sight = region && camera.sight.value;
  const height = card / camera.scale.value;
  const edge = sight ? clearerEdge(sight, height, squaresUnder(region), draft) : "top";
  return (
    <div class="cc-notes" data-edge={edge}>
      <div role="status" ref={cardRef}>
        {region &&
          ("seat" in region ? (
            <AwardCard award={region}>{close}</AwardCard>
          ) : (
            <RegionCard region={region} claimed={claimed}>
              {close}
            </RegionCard>
          ))}
      </div>
      {/* The frame already reads events aloud. */}
      <div aria-hidden="true">
        {(!region || closable) &&
          news.map((item, place) =>
            item.type === "scored" ? (
              <AwardCard key={place} award={item} />
            ) : (
              <DiscardCard key={place} discard={item} />
            ),
          )}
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

export function DiscardCard({ discard }: { discard: Discarded }) {
  const { players } = useScene();
  return (
    <LogCard
      icon={<TilePicture tile={discard.tile} named />}
      title={t("discard-title")}
      detail={t("discard-detail", eventFacts(discard, players))}
    />
  );
}

type RegionProps = { region: HeldRegion | Region; claimed: boolean } & Extra;

function RegionCard({ region, claimed, children }: RegionProps) {
  const { view, players } = useScene() as Scene<View>;
  const held = "leaders" in region ? region : undefined;
  const holders = players.filter(({ seat }) => held?.followers[seat]);
  const taken = claimed || holders.length > 0;
  const settled = view.over || (region.complete && !taken);
  const outlook = held?.once_complete
    ? t("once-complete", { ...region, ...held.once_complete })
    : held?.completable === false && view.aids && t("never-complete");
  return (
    <LogCard
      icon={<FeatureIcon feature={region.feature} />}
      title={t(settled ? "award-title" : taken ? "worth" : "worth-if-free", region)}
      detail={
        <>
          {t("arithmetic", region)}
          {outlook && !settled && <span class="cc-once-complete">{outlook}</span>}
        </>
      }
    >
      {holders.map(({ seat, colour, name }) => (
        <span key={seat} class={classes("cc-holder", held?.leaders.includes(seat) && "cc-leads")}>
          <Emblem colour={colour} size={20} label={name} />×{held?.followers[seat]}
        </span>
      ))}
      {children}
    </LogCard>
  );
}
