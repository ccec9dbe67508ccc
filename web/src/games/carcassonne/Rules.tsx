import type { ComponentChildren } from "preact";
import { Figure, Gallery, More, Note, RulesSection } from "../../ui";
import { ADDITIONS, type Addition } from "./additions";
import { DIAGRAMS, type Diagram, type DiagramName } from "./art/diagrams";
import { Followers, Tiles } from "./board/Landscape";
import { areaOf, viewBoxOf } from "./board/squares";
import type { Options } from "./view";
import { t } from "./words";

const RULINGS = ["field", "cities", "once", "small", "joined", "return", "discard", "hand"];

/** At a table, only its own additions are explained. Elsewhere all are, folded away. */
export function Rules({ options }: { options?: Options }) {
  const added = ADDITIONS.filter((name) => options?.[name]).map((name) => t(`option-${name}`));
  const gestures = [
    ...(options?.inns || options?.traders || options?.abbot ? ["figures"] : []),
    ...(options?.abbot ? ["recall"] : []),
  ];
  return (
    <>
      <RulesSection title={t("rules-goal")}>
        <p>{t("rules-goal.text")}</p>
        {added.length > 0 && <p>{t("rules-goal.added", { names: added.join(", ") })}</p>}
      </RulesSection>
      <RulesSection title={t("rules-turn")}>
        <Topic name="place">
          <Gallery>
            <Picture name="fits" />
            <Picture name="clash" />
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
      {options ? <InPlay options={options} /> : <FoldedAway />}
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
      <List name="controls" items={["place", ...gestures, "look", "scores", "keys"]} />
    </>
  );
}

function InPlay({ options }: { options: Options }) {
  return ADDITIONS.filter((name) => options[name]).map((name) => (
    <RulesSection key={name} title={t(`option-${name}`)}>
      <Insert name={name} farmers={options.farmers} hands={options.hand > 1} />
    </RulesSection>
  ));
}

function FoldedAway() {
  return (
    <RulesSection title={t("rules-additions")}>
      <p>{t("rules-additions.text")}</p>
      {ADDITIONS.map((name) => (
        <More key={name} title={t(`option-${name}`)}>
          <div class="rules-section">
            <Insert name={name} farmers hands />
          </div>
        </More>
      ))}
    </RulesSection>
  );
}

/** One addition's rules, less what the other options leave out of the game. */
function Insert({ name, farmers, hands }: { name: Addition; farmers: boolean; hands: boolean }) {
  const topics: Record<Addition, Record<string, DiagramName[]>> = {
    river: { spring: [], "u-turn": ["river", "u-turn"], ...(farmers && { banks: [] }) },
    abbot: { garden: ["garden"], recall: ["recall"] },
    inns: {
      inn: ["inn", "open-inn"],
      cathedral: ["cathedral", "open-cathedral"],
      big: ["two-to-one"],
    },
    traders: {
      goods: ["goods"],
      builder: ["extra-turn"],
      ...(farmers && { pig: ["pig-field"] }),
      bridge: ["bridge"],
    },
  };
  return (
    <>
      {Object.entries(topics[name]).map(([topic, pictures]) => (
        <Topic key={topic} name={topic}>
          {pictures.length > 0 && (
            <Gallery>
              {pictures.map((picture) => (
                <Picture key={picture} name={picture} />
              ))}
            </Gallery>
          )}
        </Topic>
      ))}
      <Note kind="ruling">
        {t(`rules-ruling-${name}`)} {name === "river" && hands && t("rules-ruling-river.hand")}
      </Note>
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

function Picture({ name }: { name: DiagramName }) {
  const { tiles, followers = [], cross, verdict }: Diagram = DIAGRAMS[name];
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
