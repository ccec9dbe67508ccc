/** The rules page. Every card on it is drawn from the engine's figures. */

import type { ComponentChildren } from "preact";
import { Figure, Note, RulesSection } from "../../ui";
import { Building, Cathedral } from "./art/Buildings";
import { AdvantageCard, CraftsmanCard, EventCard, SiteCard } from "./art/Cards";
import { CraftsmenByRound, Doubted } from "./art/Galleries";
import { EventPicture } from "./art/Pictures";
import { Coin, Cube, Pawn } from "./art/Pieces";
import { inProse } from "./art/texts";
import { entry, type Figures, PLACES, RESOURCES, times, type View } from "./view";
import { rich, t } from "./words";

const QUESTIONS = ["card", "craftsman", "builder", "sell", "gold", "six"];

export function Rules({ example }: { example: View }) {
  const { figures } = example;
  const facts = inProse(figures);
  const unchecked = (id: string) => figures.unchecked.includes(id);

  /** A chapter: its title, its paragraphs, then its pictures. */
  function chapter(name: string, more: string[] = [], pictures: ComponentChildren = null) {
    return (
      <RulesSection title={t(`rules-${name}`)}>
        {["text", ...more].map((part) => (
          <p key={part}>{t(`rules-${name}.${part}`, facts)}</p>
        ))}
        {pictures}
      </RulesSection>
    );
  }

  const slips = (ids: object, Card: typeof EventCard) => (
    <div class="pil-slips">
      {Object.keys(ids).map((id) => (
        <Doubted key={id} unchecked={unchecked(id)} what="effect">
          <Card id={id} figures={figures} />
        </Doubted>
      ))}
    </div>
  );

  const starters = Object.entries(figures.craftsmen).filter(([, { round }]) => round === 0);
  return (
    <div class="pil-rules">
      {chapter("goal", ["more"])}
      {chapter(
        "start",
        [],
        <Figure caption={t("rules-start.caption")}>
          {starters.map(([id, craftsman]) => (
            <CraftsmanCard key={id} craftsman={craftsman} />
          ))}
        </Figure>,
      )}
      {chapter(
        "cards",
        ["workers", "hire"],
        <Figure caption={t("rules-cards.caption")}>
          {Object.entries(figures.resource_cards).map(([id, card]) => (
            <Doubted key={id} unchecked={unchecked(id)} what="workers">
              <SiteCard card={card} />
            </Doubted>
          ))}
        </Figure>,
      )}
      {chapter("builders", ["wait", "reject"], <Prices figures={figures} />)}
      {chapter("places", [], <Town figures={figures} />)}
      {chapter(
        "market",
        ["limits"],
        <Figure caption={t("rules-market.caption")}>
          {RESOURCES.map((resource) => (
            <span key={resource} class="pil-quote pil-row">
              <Cube resource={resource} /> {t(`resource-${resource}`)}
              <Coin gold={figures.prices[resource]} />
            </span>
          ))}
        </Figure>,
      )}
      {chapter(
        "building",
        ["order", "store"],
        <>
          <Figure caption={t("rules-building.caption")}>
            <CraftsmanCard craftsman={entry(figures.craftsmen, "stonecutter0")} />
            <CraftsmanCard craftsman={entry(figures.craftsmen, "sculptor4")} />
          </Figure>
          <Note kind="tip">{t("rules-building.tip")}</Note>
        </>,
      )}
      {chapter("special")}
      {chapter("gold", ["debt"], <Note kind="mistake">{t("rules-gold.mistake", facts)}</Note>)}
      {chapter("end")}
      {chapter("dm")}
      {chapter("craftsmen", [], <CraftsmenByRound figures={figures} after={0} marked />)}
      {chapter("advantages", [], slips(figures.advantages, AdvantageCard))}
      {chapter("events", [], slips(figures.events, EventCard))}
      {chapter(
        "questions",
        [],
        <ul>
          {QUESTIONS.map((question) => (
            <li key={question}>{rich(`rules-questions.${question}`, facts)}</li>
          ))}
        </ul>,
      )}
      {chapter("unchecked", ["mark"], <Note kind="ruling">{t("rules-unchecked.rulings")}</Note>)}
    </div>
  );
}

function Prices({ figures }: { figures: Figures }) {
  return (
    <Figure caption={t("rules-builders.caption")}>
      {times(figures.first_price + 1, (rank) => (
        <span key={rank} class="pil-quote pil-row">
          <Coin gold={figures.first_price - rank} />
          {rank === 1 && <Pawn colour={1} />}
        </span>
      ))}
    </Figure>
  );
}

function Town({ figures }: { figures: Figures }) {
  return (
    <ol class="pil-walk">
      {PLACES.map((place, index) => (
        <li key={place}>
          {place === "event" ? (
            <EventPicture id="gift" figures={figures} />
          ) : (
            <svg class="pil-drawing" viewBox="-100 -95 200 130" aria-hidden="true">
              {place === "cathedral" ? (
                <g transform="scale(.52)">
                  <Cathedral round={figures.rounds} />
                </g>
              ) : (
                <Building name={place} />
              )}
            </svg>
          )}
          <p>
            <b>
              {index + 1}. {t(`place-${place}`)}
            </b>
            {t(`rules-places.${place}`, inProse(figures))}
            {figures.unchecked.includes(place) && <small>{t("unchecked.spaces")}</small>}
          </p>
        </li>
      ))}
    </ol>
  );
}
