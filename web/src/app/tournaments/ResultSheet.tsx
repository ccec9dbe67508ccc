/** The organiser enters a game's result, or corrects it. */

import { useState } from "preact/hooks";
import type { PairingOut } from "../../generated/wire";
import { Button, GoldButton } from "../../ui/Button";
import { Choice } from "../../ui/Fields";
import { Sheet } from "../../ui/Sheet";
import { useAction } from "../hooks";
import { type Method, request } from "../server/api";
import type { Part } from "./Entering";
import { tournamentPath } from "./following";
import { nameIn, t } from "./words";

interface Props extends Part {
  round: number;
  game: PairingOut;
  onClose(): void;
}

export function ResultSheet({ tournament, reload, round, game, onClose }: Props) {
  const { people, result, number } = game;
  const [typed, setTyped] = useState(people.map((_, seat) => String(result?.scores?.[seat] ?? "")));
  const [places, setPlaces] = useState(result?.places ?? people.map(() => 0));
  const [busy, run] = useAction();
  const names = people.map((person) => nameIn(tournament, person));
  const scores = scoresIn(typed);
  const live = !result && !game.on_board;
  const someMissing = !scores && typed.some(Boolean);
  const whyNot = (someMissing && t("result.all-scores")) || (places.includes(0) && t("result.who"));

  function type(seat: number, text: string) {
    const next = typed.with(seat, text);
    const all = scoresIn(next);
    setTyped(next);
    if (all) setPlaces(all.map((own) => 1 + all.filter((other) => other > own).length));
  }

  function send(method: Method, action: string, body?: object) {
    const path = tournamentPath(tournament.id, `/rounds/${round + 1}/games/${number}/${action}`);
    run(() => request(method, path, { body }).then(reload).then(onClose));
  }

  return (
    <Sheet
      title={t(result ? "result.correct" : "result")}
      onClose={onClose}
      footer={
        <GoldButton
          pending={busy}
          whyNot={whyNot}
          onClick={() => send("PUT", "result", { places, scores })}
        >
          {t("result.yes")}
        </GoldButton>
      }
    >
      <p class="field muted">{t(live ? "result.stops" : "result.public")}</p>
      {names.map((name, seat) => (
        <label key={people[seat]} class="field field-row result-score">
          <bdi class="one-line">{name}</bdi>
          <input
            class="input"
            type="number"
            placeholder={t("result.score")}
            value={typed[seat]}
            onInput={(event) => type(seat, event.currentTarget.value)}
          />
        </label>
      ))}
      {people.length === 2 ? (
        <Choice
          label={t("result.winner")}
          value={places.join()}
          choices={[
            { value: "1,2", label: names[0] },
            { value: "1,1", label: t("result.draw") },
            { value: "2,1", label: names[1] },
          ]}
          onChange={(next) => setPlaces(next.split(",").map(Number))}
        />
      ) : (
        names.map((name, seat) => (
          <Choice
            key={people[seat]}
            label={t("result.place-of", { name })}
            value={places[seat] ?? 0}
            choices={people.map((_, place) => ({ value: place + 1, label: place + 1 }))}
            onChange={(place) => setPlaces(places.with(seat, place))}
          />
        ))
      )}
      {live && (
        <div class="field field-text stack">
          <hr class="field-break" />
          <Button pending={busy} onClick={() => send("POST", "board")}>
            {t("result.board")}
          </Button>
          <small>{t("result.board-help")}</small>
        </div>
      )}
    </Sheet>
  );
}

function scoresIn(typed: string[]): number[] | null {
  return typed.every((text) => /^-?\d+$/.test(text)) ? typed.map(Number) : null;
}
