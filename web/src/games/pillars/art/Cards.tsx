/** The faces of the cards. Each fills the box that it is put in. */

import type { ComponentChildren } from "preact";
import { type Craftsman, entry, type Figures, type ResourceCard, times } from "../view";
import { t } from "../words";
import { AdvantagePicture, EventPicture, SitePicture, TradePicture } from "./Pictures";
import { Coin, Cube, cubesInWords, Points, Workers } from "./Pieces";
import { advantageText, craftsmanNote, eventText, recipeInWords } from "./texts";

interface FaceProps {
  picture: ComponentChildren;
  corner?: ComponentChildren;
  name: ComponentChildren;
  children?: ComponentChildren;
}

export function Face({ picture, corner, name, children }: FaceProps) {
  return (
    <span class="pil-card pil-paper parchment">
      {picture}
      {corner && <span class="pil-card-corner">{corner}</span>}
      <span class="pil-card-name">{name}</span>
      {children}
    </span>
  );
}

/** What one use takes, an arrow, and what it gives. */
export function Recipe({ craftsman }: { craftsman: Craftsman }) {
  const { takes, spends, shows, points, gold } = craftsman;
  return (
    <span class="pil-recipe" role="img" aria-label={recipeInWords(craftsman)}>
      <span class="pil-heap">
        {takes.map((resource, index) => (
          <Cube key={index} resource={resource} />
        ))}
        {shows && (
          <>
            (<Cube resource={shows} />)
          </>
        )}
        {spends > 0 && <Coin gold={spends} />}
      </span>
      <svg class="pil-arrow icon-line" viewBox="-9 -6 15 12" aria-hidden="true">
        <path d="M-8 0H4M0-4l4 4-4 4" />
      </svg>
      {gold > 0 ? <Coin gold={gold} /> : <Points points={points} />}
    </span>
  );
}

export function SpecialMark() {
  return (
    <span class="pil-special" role="img" aria-label={t("special-craftsman")}>
      <svg viewBox="-8 -8 16 16" aria-hidden="true">
        <path d="M0-6l1.8 3.6 3.9.5-2.8 2.8.6 4L0 3l-3.5 1.9.6-4-2.8-2.8 3.9-.5z" />
      </svg>
    </span>
  );
}

/** The mark, and what it means on this craftsman. */
export function SpecialRole({ craftsman }: { craftsman: Craftsman }) {
  return (
    <span class="pil-role">
      <SpecialMark /> {craftsmanNote(craftsman)}
    </span>
  );
}

export function CraftsmanCard({ craftsman, priced }: { craftsman: Craftsman; priced?: boolean }) {
  return (
    <Face
      picture={<TradePicture trade={craftsman.trade} />}
      corner={priced && <Coin gold={craftsman.price} />}
      name={t(`trade-${craftsman.trade}`)}
    >
      {craftsman.special && <SpecialMark />}
      <Recipe craftsman={craftsman} />
      <small>{t("capacity", { count: craftsman.capacity })}</small>
    </Face>
  );
}

export function SiteCard({ card }: { card: ResourceCard }) {
  return (
    <Face
      picture={<SitePicture resource={card.resource} />}
      corner={<Workers count={card.workers} />}
      name={t(`site-${card.resource}`)}
    >
      <span class="pil-recipe">
        {times(card.count, (index) => (
          <Cube key={index} resource={card.resource} />
        ))}
      </span>
      <small>{cubesInWords({ [card.resource]: card.count })}</small>
    </Face>
  );
}

interface SlipProps {
  picture: ComponentChildren;
  name: string;
  kind: string;
  children: ComponentChildren;
}

/** A card that is mostly text, laid on its side. */
function Slip({ picture, name, kind, children }: SlipProps) {
  return (
    <span class="pil-slip pil-paper parchment">
      {picture}
      <span>
        <span class="pil-card-name">{name}</span>
        <span>{children}</span>
        <small>{kind}</small>
      </span>
    </span>
  );
}

export function AdvantageCard({ id, figures }: { id: string; figures: Figures }) {
  return (
    <Slip
      picture={<AdvantagePicture id={id} figures={figures} />}
      name={t(`advantage-${id}`)}
      kind={t(`kind-${entry(figures.advantages, id).kind}`)}
    >
      {advantageText(id, figures)}
    </Slip>
  );
}

export function EventCard({ id, figures }: { id: string; figures: Figures }) {
  return (
    <Slip
      picture={<EventPicture id={id} figures={figures} />}
      name={t(`happening-${id}`)}
      kind={t("happening-kind", entry(figures.events, id))}
    >
      {eventText(id, figures)}
    </Slip>
  );
}
