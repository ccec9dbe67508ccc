import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/Button";
import { useScene } from "../../ui/context";
import { rich, t } from "../../ui/i18n";
import { PlayerName } from "../../ui/Player";
import { paths } from "../router";
import { Coach, Thinking } from "./Coach";
import type { Lesson } from "./lesson";
import type { Opinion } from "./opinion";
import { costOf } from "./reviewing";

interface Props {
  lesson: Lesson;
  /** Whether a whole turn has been tried. */
  answered: boolean;
  /** On that turn or, once the answer is told, on the one that was played in the game. */
  opinion: Opinion;
  lines: ComponentChildren;
  onLeave(): void;
}

export function Exercise({ lesson, answered, opinion, lines, onLeave }: Props) {
  const { players } = useScene();
  const { mark, marks, place, told, solved, nextGame } = lesson;
  const { analysis } = opinion;
  const found = answered && !told && analysis?.good;
  useEffect(() => {
    if (found) lesson.solve();
  }, [found]);

  const leave = <Button look="quiet" icon="close" label={t("lesson.leave")} onClick={onLeave} />;
  if (!mark) {
    const say = rich("lesson.over", { solved: solved.length, count: marks.length });
    return (
      <Coach asks say={say} tools={leave}>
        <div class="coach-row">
          <Button onClick={onLeave}>{t("lesson.to-review")}</Button>
          {nextGame && (
            <a class="button button-plain" href={paths.practice(nextGame.table)}>
              {t("lesson.next-game")}
            </a>
          )}
        </div>
      </Coach>
    );
  }

  const player = players[mark.seat];
  const judged = analysis?.lines[0]?.played ? "best" : found ? "good" : "wrong";
  const stage = told ? "told" : !answered ? "ask" : analysis ? judged : "thinking";
  const costly = (stage === "wrong" && analysis) || mark;
  const say = (
    <>
      <span class="chip">{`${place + 1}/${marks.length}`}</span>{" "}
      {rich(`lesson.${stage}`, {
        name: player && <PlayerName player={player} />,
        cost: costOf(costly.loss, costly.lines),
      })}
    </>
  );
  const done = told || found;
  if ((told || answered) && !analysis) {
    return (
      <Coach asks say={say} tools={leave}>
        <Thinking opinion={opinion} />
      </Coach>
    );
  }
  return (
    <Coach asks say={say} tools={leave}>
      {done && lines}
      <div class="coach-row">
        {!done && <Button onClick={lesson.tell}>{t("lesson.tell")}</Button>}
        {stage === "wrong" ? (
          <Button icon="undo" onClick={lesson.again}>
            {t("lesson.again")}
          </Button>
        ) : (
          <Button icon="next" onClick={lesson.next}>
            {t(done ? "continue" : "lesson.skip")}
          </Button>
        )}
      </div>
    </Coach>
  );
}
