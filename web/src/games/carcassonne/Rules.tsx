import type { ComponentChildren } from "preact";
import { Figure, Gallery, Note, RulesSection } from "../../ui";
import { DIAGRAMS, type Diagram } from "./art/diagrams";
import { Followers, Tiles } from "./board/Landscape";
import { areaOf, viewBoxOf } from "./board/squares";
import { t } from "./words";

const RULINGS = ["field", "cities", "once", "small", "joined", "return", "discard", "hand"];

export function Rules() {
  return (
    <>
      <RulesSection title={t("rules-goal")}>
        <p>{t("rules-goal.text")}</p>
      </RulesSection>
      <RulesSection title={t("rules-turn")}>
        <Topic name="place">
          <Gallery>
            <Picture name="fits" verdict="right" />
            <Picture name="clash" verdict="wrong" />
          </Gallery>
        </Topic>
        <Topic name="follower">
          <Picture name="followers" />
        </Topic>
        <Topic name="score" />
      </RulesSection>
      <RulesSection title={t("rules-points")}>
        {(["road", "city", "monastery", "field", "majority"] as const).map((name) => (
          <Topic key={name} name={name}>
            <Picture name={name} />
          </Topic>
        ))}
      </RulesSection>
      <RulesSection title={t("rules-end")}>
        <p>{t("rules-end.text")}</p>
      </RulesSection>
      <RulesSection title={t("rules-mistakes")}>
        {(["occupied", "farmers", "pennants", "corners"] as const).map((name) => (
          <Topic key={name} name={name}>
            <Picture name={name} />
          </Topic>
        ))}
      </RulesSection>
      <RulesSection title={t("rules-tips")}>
        {["reserve", "sneak", "beginners"].map((name) => (
          <Note key={name} kind="tip">
            <b>{t(`rules-${name}`)}.</b> {t(`rules-${name}.text`)}
          </Note>
        ))}
      </RulesSection>
      <List name="rulings" items={RULINGS} />
      <List name="controls" items={["place", "look", "scores", "keys"]} />
    </>
  );
}

function Topic({ name, children }: { name: string; children?: ComponentChildren }) {
  return (
    <>
      <h3>{t(`rules-${name}`)}</h3>
      <p>{t(`rules-${name}.text`)}</p>
      {children}
    </>
  );
}

function List({ name, items }: { name: string; items: string[] }) {
  return (
    <RulesSection title={t(`rules-${name}`)}>
      <ul>
        {items.map((item) => (
          <li key={item}>{t(`rules-${name}.${item}`)}</li>
        ))}
      </ul>
    </RulesSection>
  );
}

function Picture({ name, verdict }: { name: keyof typeof DIAGRAMS; verdict?: "right" | "wrong" }) {
  const { tiles, followers = [], cross }: Diagram = DIAGRAMS[name];
  const area = areaOf(tiles, 0.1);
  return (
    <Figure caption={t(`figure-${name}`)} verdict={verdict}>
      <svg viewBox={viewBoxOf(area)} width={area.width} aria-hidden="true">
        <Tiles tiles={tiles} />
        <Followers followers={followers} tiles={tiles} />
        {cross && (
          <g class="cc-cross" transform={`translate(${cross})`}>
            <circle r="15" />
            <path d="M-6-6 6 6M6-6-6 6" />
          </g>
        )}
      </svg>
    </Figure>
  );
}
