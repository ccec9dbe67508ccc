import { Figure, Note, RulesSection } from "../../ui";
import { CharacterCard, DistrictCard } from "./art/Cards";
import { KindBadge } from "./art/Pieces";
import {
  allCharacters,
  basePurples,
  box,
  COLOURS,
  districtsOf,
  starredPurples,
} from "./cards/figures";
import { type Card, CardText, cardLabel, isCharacter } from "./cards/texts";
import type { CharacterId, DistrictId } from "./view";
import { has, rich, t } from "./words";

const SAMPLE_CITY: DistrictId[] = ["castle", "temple", "market", "prison", "university"];
const SAMPLE_PACKET: CharacterId[] = ["thief", "king", "merchant", "warlord"];

/** The messages `<topic>.<part>`, a paragraph each. */
function Paragraphs({ topic, parts }: { topic: string; parts: string[] }) {
  return parts.map((part) => <p key={part}>{rich(`${topic}.${part}`)}</p>);
}

function Points({ topic, parts }: { topic: string; parts: string[] }) {
  return (
    <ul>
      {parts.map((part) => (
        <li key={part}>{rich(`${topic}.${part}`)}</li>
      ))}
    </ul>
  );
}

function Rulings({ topic, parts }: { topic: string; parts: string[] }) {
  return (
    <Note kind="ruling">
      <Paragraphs topic={`${topic}-rulings`} parts={parts} />
    </Note>
  );
}

function Drawing({ card, note }: { card: Card; note?: string }) {
  return (
    <span class="citadels-drawing" aria-hidden="true">
      {isCharacter(card) ? (
        <CharacterCard character={card} />
      ) : (
        <DistrictCard card={card} note={note} />
      )}
    </span>
  );
}

function Samples<Id extends Card>({ cards, note }: { cards: Id[]; note?(card: Id): string }) {
  return cards.map((card) => (
    <span key={card} class="citadels-sample">
      <Drawing card={card} note={note?.(card)} />
      <span class="unseen">{cardLabel(card, note?.(card))}</span>
    </span>
  ));
}

function Entries({ cards }: { cards: Card[] }) {
  return cards.map((card) => (
    <div key={card} class="citadels-entry">
      <Drawing card={card} />
      <CardText card={card}>
        {has(`note-${card}.detail`) && <p class="muted">{t(`note-${card}.detail`)}</p>}
        {isCharacter(card) && box.characters[card].starred && (
          <small class="muted">★ {t("rules-expansion")}</small>
        )}
        {has(`note-${card}.ruling`) && <Note kind="ruling">{t(`note-${card}.ruling`)}</Note>}
      </CardText>
    </div>
  ));
}

function FaceUpTable() {
  const tables = [...new Set(box.drafts.map(({ players }) => players))];
  const casts = [...new Set(box.drafts.map(({ characters }) => characters))];
  const faceUp = (characters: number, players: number) =>
    box.drafts.find((draft) => draft.characters === characters && draft.players === players)
      ?.face_up;
  return (
    <table>
      <caption>{t("rules-face-up")}</caption>
      <thead>
        <tr>
          <th scope="row">{t("rules-face-up.players")}</th>
          {tables.map((players) => (
            <th key={players} scope="col">
              {players}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {casts.map((count) => (
          <tr key={count}>
            <th scope="row">{t("rules-face-up.cast", { count })}</th>
            {tables.map((players) => (
              <td key={players}>{faceUp(count, players) ?? "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ColouredDistricts() {
  const copies = (card: DistrictId) => t("rules-copies", { count: box.districts[card].copies });
  return COLOURS.filter((kind) => kind !== "purple").map((kind) => (
    <Figure
      key={kind}
      caption={
        <>
          <KindBadge kind={kind} /> {t(`colour-${kind}.text`)}
        </>
      }
    >
      <Samples cards={districtsOf(kind)} note={copies} />
    </Figure>
  ));
}

export function Rules() {
  return (
    <>
      <RulesSection title={t("rules-goal")}>
        <Paragraphs topic="rules-goal" parts={["build", "bluff"]} />
        <Figure caption={t("rules-goal.figure")}>
          <Samples cards={SAMPLE_CITY} />
        </Figure>
      </RulesSection>
      <RulesSection title={t("rules-setup")}>
        <Paragraphs topic="rules-setup" parts={["deal", "round"]} />
      </RulesSection>
      <RulesSection title={t("rules-draft")}>
        <Paragraphs topic="rules-draft" parts={["aside", "pick", "last", "few"]} />
        <Figure caption={t("rules-draft.figure")}>
          <Samples cards={SAMPLE_PACKET} />
        </Figure>
        <FaceUpTable />
        <Rulings topic="rules-draft" parts={["nine"]} />
      </RulesSection>
      <RulesSection title={t("rules-turn")}>
        <Paragraphs topic="rules-turn" parts={["call"]} />
        <Points topic="rules-turn" parts={["action", "build", "power", "income"]} />
        <Rulings topic="rules-turn" parts={["closing", "purples", "deck"]} />
      </RulesSection>
      <RulesSection title={t("rules-end")}>
        <Paragraphs topic="rules-end" parts={["complete"]} />
        <Points topic="rules-end" parts={["districts", "colours", "first", "purples"]} />
        <Paragraphs topic="rules-end" parts={["ties"]} />
        <Rulings topic="rules-end" parts={["shared", "running", "stalled"]} />
      </RulesSection>
      <RulesSection title={t("rules-characters")}>
        <Paragraphs topic="rules-characters" parts={["mix"]} />
        <Rulings topic="rules-characters" parts={["naming", "two"]} />
        <Entries cards={allCharacters()} />
      </RulesSection>
      <RulesSection title={t("rules-districts")}>
        <Paragraphs topic="rules-districts" parts={["count", "colours"]} />
        <ColouredDistricts />
      </RulesSection>
      <RulesSection title={t("rules-purples")}>
        <Paragraphs topic="rules-purples" parts={["base"]} />
        <Rulings topic="rules-purples" parts={["base"]} />
        <Entries cards={basePurples()} />
      </RulesSection>
      <RulesSection title={t("rules-dark-city")}>
        <Paragraphs topic="rules-dark-city" parts={["swap"]} />
        <Rulings topic="rules-dark-city" parts={["leaving"]} />
        <Entries cards={starredPurples()} />
      </RulesSection>
    </>
  );
}
