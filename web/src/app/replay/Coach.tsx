/** The card that speaks of one turn: a verdict, the best alternatives, and why. */

import type { ComponentChildren } from "preact";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useScene } from "../../ui/context";
import type { GameModule, Reason, Scene } from "../../ui/game";
import { rich, signed, t, wordsFor } from "../../ui/i18n";
import { eventFacts } from "../../ui/Log";
import { roomy } from "../../ui/media";
import { PlayerName } from "../../ui/Player";
import { inOneBreath } from "../table/Notices";
import type { Opinion } from "./opinion";
import { costOf, GLYPHS, type Grade, percent } from "./reviewing";
import type { Alternative, Analysis } from "./source";

export function reasonText(reason: Reason, { view, players }: Scene): string {
  return wordsFor(view.game).t(`reason-${reason.type}`, eventFacts(reason, players));
}

export function GradeSign({ grade }: { grade: Grade }) {
  return (
    <span class="grade" data-grade={grade} aria-hidden="true">
      {GLYPHS[grade]}
    </span>
  );
}

interface CoachProps {
  say: ComponentChildren;
  /** Whether it sets a task, and so comes first beside the board. */
  asks?: boolean;
  /** Beside the sentence. */
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

export function Coach({ say, asks, tools, children }: CoachProps) {
  return (
    <section class={classes("coach parchment", asks && "coach-asks")} aria-label={t("coach")}>
      <div class="coach-head">
        <p role="status">{say}</p>
        {tools}
      </div>
      {children}
    </section>
  );
}

export function Verdict({ analysis }: { analysis: Analysis }) {
  const { seat, lines, grade, loss, good } = analysis;
  const player = useScene().players[seat];
  const place = lines.findIndex(({ played }) => played);
  const kind = place < 0 ? "unplayed" : place === 0 ? "best" : good ? "good" : "unclear";
  const name = player && <PlayerName player={player} />;
  return <>{rich(`turn-verdict.${grade ?? kind}`, { name, cost: costOf(loss, lines) })}</>;
}

/** Takes the room of the lines to come, so that the board stands still. */
export function Thinking({ opinion: { error, retry } }: { opinion: Opinion }) {
  return (
    <div class="coach-row coach-thinking">
      {error ? (
        <>
          <p class="loss" role="alert">
            {error.message}
          </p>
          <Button onClick={retry}>{t("coach.retry")}</Button>
        </>
      ) : (
        <progress aria-label={t("coach.thinking")} />
      )}
    </div>
  );
}

interface LinesProps {
  module: GameModule;
  analysis: Analysis;
  /** The one that is drawn on the board. */
  picked: number | null;
  onPick(place: number | null): void;
  onPlay?: ((line: Alternative) => void) | undefined;
}

/** Beside the game each has its words. Above it they are tabs, and only the one picked has. */
export function Lines({ module, analysis, picked, onPick, onPlay }: LinesProps) {
  const scene = useScene();
  const { lines, grade } = analysis;
  const chosen = picked === null ? undefined : lines[picked];

  function words({ moves, view, reason }: Alternative) {
    const steps = moves.map((move, step) =>
      module.describeMove(move, { ...scene, view: step < moves.length - 1 ? analysis.view : view }),
    );
    return (
      <span class="line-words">
        <b>{inOneBreath(steps)}</b> {reason && <span>{reasonText(reason, scene)}</span>}
      </span>
    );
  }

  return (
    <>
      <div class="lines" data-repeats>
        {lines.map((line, place) => (
          <button
            key={line.moves.join()}
            type="button"
            class="line"
            aria-pressed={place === picked}
            onClick={() => onPick(place === picked ? null : place)}
          >
            <span class="line-name">
              {t(line.played ? "line.played" : place === 0 ? "line.best" : "line.other")}
              {line.played && grade && <GradeSign grade={grade} />}
            </span>
            <span class="line-figures">
              <b>{t("percent", { percent: percent(line.chance) })}</b>{" "}
              <small>
                {t(roomy.value ? "line.lead" : "line.lead-short", { lead: signed(line.margin) })}
              </small>
            </span>
            {roomy.value && words(line)}
          </button>
        ))}
      </div>
      {!roomy.value && <p class="lines-legend">{rich("line.legend")}</p>}
      {roomy.value && onPlay && (
        <Button
          icon="edit"
          whyNot={!chosen && t("line.pick-first")}
          onClick={() => chosen && onPlay(chosen)}
        >
          {t("line.try")}
        </Button>
      )}
      {!roomy.value && chosen && (
        <div class="coach-row coach-why">
          <p role="status">{words(chosen)}</p>
          {onPlay && <Button icon="edit" label={t("line.try")} onClick={() => onPlay(chosen)} />}
        </div>
      )}
    </>
  );
}
