/** What stands beside the board, or above it, about the position that it shows. */

import { Button } from "../../ui/Button";
import { useScene } from "../../ui/context";
import { t } from "../../ui/i18n";
import { roomy } from "../../ui/media";
import { Notice } from "../table/Notices";
import { earlyEnd, verdict, withResult } from "../table/result";
import { Coach, Lines, Thinking, Verdict } from "./Coach";
import { Exercise } from "./Exercise";
import type { Study, Subject } from "./study";

interface Props extends Subject {
  study: Study;
  onFork(): void;
  /** Brings the review into sight. */
  onReview(): void;
}

export function Advice(props: Props) {
  const { module, study, timeline, onReview } = props;
  const { trial, lesson, opinion, question, replayed } = study;
  const { analysis } = opinion;
  const lines = analysis && (
    <Lines
      {...{ module, analysis }}
      picked={study.picked}
      onPick={study.pick}
      onPlay={lesson ? undefined : study.tryLine}
    />
  );

  if (lesson) {
    const leave = () => {
      study.seek(study.place.frame);
      onReview();
    };
    const answered = trial.lastTurn !== null;
    return <Exercise {...{ lesson, answered, opinion, lines }} onLeave={leave} />;
  }

  const judged = analysis ? <Verdict analysis={analysis} /> : t("coach.thinking");
  const body = lines ?? <Thinking opinion={opinion} />;
  if (trial.stage) {
    const tools = (
      <>
        <span data-repeats>
          <Button
            look="quiet"
            icon="undo"
            label={t("trial.back")}
            disabled={!trial.moved}
            onClick={trial.back}
          />
        </span>
        <Button look="quiet" icon="close" label={t("trial.leave")} onClick={trial.end} />
      </>
    );
    return (
      <Coach say={question ? judged : <b>{t("trial")}</b>} tools={tools}>
        {question ? body : <p class="coach-row">{t("trial.help")}</p>}
      </Coach>
    );
  }
  if (study.advised && !replayed?.screen.view.over) {
    return (
      <Coach say={judged} tools={<MarkSteps study={study} />}>
        {body}
      </Coach>
    );
  }
  return replayed?.frame === timeline.last ? <Ending {...props} /> : <Offer {...props} />;
}

function Ending({ table, onFork }: Props) {
  const scene = useScene();
  const ending = { ...scene, view: withResult(scene.view, table) };
  const text = table.result ? (
    <>
      <b>{verdict(ending)}</b> {earlyEnd(table, ending)}
    </>
  ) : (
    t("fork.stopped")
  );
  return (
    <Notice name="verdict" icon={table.result ? "crown" : "info"} text={text}>
      {!scene.view.over && <Button onClick={onFork}>{t("fork.play-on")}</Button>}
    </Notice>
  );
}

/** Where the review is in a sheet, it is offered until the reader sets off through the game. */
function Offer({ study: { review, place }, onReview }: Props) {
  if (roomy.value || !review.known || place.frame > 0) return null;
  const unasked = review.status === "none";

  function accept() {
    if (unasked) review.start();
    onReview();
  }

  return (
    <Notice name="offer" icon="bot" text={t("review.offer")}>
      <Button onClick={accept}>{t(unasked ? "review.offer-start" : "review.offer-see")}</Button>
    </Notice>
  );
}

function MarkSteps({ study: { review, previousMark, nextMark, showMark } }: { study: Study }) {
  if (review.marks.length === 0) return null;
  return (
    <span class="coach-steps" data-repeats>
      <Button
        look="quiet"
        icon="first"
        label={t("mark.previous")}
        disabled={!previousMark}
        onClick={() => previousMark && showMark(previousMark)}
      />
      <Button
        look="quiet"
        icon="last"
        label={t("mark.next")}
        disabled={!nextMark}
        onClick={() => nextMark && showMark(nextMark)}
      />
    </span>
  );
}
