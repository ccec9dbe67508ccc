import { Figure, Gallery, Note, RulesSection } from "../../ui";
import { Card, Count, Dish, Jewels, Mask, Piece } from "./art/Pieces";
import { VERBS } from "./moves";
import { COLOURS, type Face } from "./view";
import { rich, t } from "./words";

const VERDICTS = ["honest", "bluffed", "caught"];
const ROLES = ["seat", "accusers", "believers"];
const SCORE_LINES = ["trio", "duo", "artefact", "stone"];
const RULINGS = ["deck", "duos", "artefacts", "stones", "sets", "secrets", "ties"];

function Offering({ card, claim }: { card: Face; claim: Face }) {
  return (
    <div class="aztec-example">
      <Card face={card} />
      <span class={`aztec-sign ${card === claim ? "gain" : "loss"}`} aria-hidden="true">
        {card === claim ? "=" : "≠"}
      </span>
      <Dish face={claim} />
    </div>
  );
}

export function Rules() {
  return (
    <>
      <RulesSection title={t("rules-goal.title")}>
        <p>{rich("rules-goal")}</p>
        <p>{rich("rules-goal.start")}</p>
      </RulesSection>

      <RulesSection title={t("rules-take.title")}>
        <p>{rich("rules-take")}</p>
        <Gallery>
          <Figure caption={rich("rules-take.truth")}>
            <Offering card="BBY" claim="BBY" />
          </Figure>
          <Figure caption={rich("rules-take.lie")}>
            <Offering card="RR" claim="BBYY" />
          </Figure>
        </Gallery>
      </RulesSection>

      <RulesSection title={t("rules-vote.title")}>
        <p>{rich("rules-vote")}</p>
        <Figure caption={rich("rules-vote.caption")}>
          {VERBS.map((verb) => (
            <b key={verb} class="aztec-title aztec-example">
              <Piece name={verb} size={36} /> {t(`token-${verb}`)}
            </b>
          ))}
        </Figure>
      </RulesSection>

      <RulesSection title={t("rules-reveal.title")}>
        <Gallery>
          {VERDICTS.map((verdict) => (
            <div key={verdict}>
              <h3>{t(`rules-${verdict}`)}</h3>
              <ul>
                {ROLES.map((role) => (
                  <li key={role}>{rich(`rules-${verdict}.${role}`)}</li>
                ))}
              </ul>
            </div>
          ))}
        </Gallery>
        <Note kind="tip">{rich("rules-reveal")}</Note>
      </RulesSection>

      <RulesSection title={t("rules-curses.title")}>
        <p>{rich("rules-curses")}</p>
        <Figure caption={rich("rules-curses.caption")}>
          {COLOURS.map((colour) => (
            <div key={colour} class="aztec-example">
              <Mask colour={colour} />
            </div>
          ))}
        </Figure>
      </RulesSection>

      <RulesSection title={t("rules-score.title")}>
        <ul>
          {SCORE_LINES.map((line) => (
            <li key={line}>{rich(`rules-score.${line}`)}</li>
          ))}
        </ul>
        <Figure caption={rich("rules-score.example")}>
          <Count name="jewel-B" count={6} />
          <Count name="jewel-R" count={3} />
          <Count name="jewel-Y" count={5} />
          <Count name="artefact" count={2} />
          <Count name="stone" count={4} />
          {t("duo")} <Jewels face="BY" />
        </Figure>
      </RulesSection>

      <RulesSection title={t("our-rulings")}>
        <p>{rich("rules-rulings")}</p>
        <Note kind="ruling">{rich("rules-rulings.powers")}</Note>
        <ul>
          {RULINGS.map((ruling) => (
            <li key={ruling}>{rich(`rules-rulings.${ruling}`)}</li>
          ))}
        </ul>
      </RulesSection>
    </>
  );
}
