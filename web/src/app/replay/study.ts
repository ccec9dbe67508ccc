/** What the reader is doing: replaying, trying moves or solving, and which turn is in question. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { AnalysisIn, MarkOut } from "../../generated/wire";
import type { GameModule } from "../../ui/game";
import type { Table } from "../server/session";
import { useLesson } from "./lesson";
import { useOpinion } from "./opinion";
import { usePlace } from "./place";
import { useReview } from "./reviewing";
import type { Alternative, ReplaySource } from "./source";
import { drawn, useReplayed } from "./stage";
import type { Timeline } from "./timeline";
import { useTrial } from "./trial";

export interface Subject {
  table: Table;
  module: GameModule;
  source: ReplaySource;
  timeline: Timeline;
}

export type Study = ReturnType<typeof useStudy>;

const keyOf = (question: AnalysisIn | null) => JSON.stringify(question);

export function useStudy({ table, module, source, timeline }: Subject) {
  const [place, move] = usePlace(table, timeline.last);
  const { value: replayed, error } = useReplayed(source, timeline, place.frame, place.viewer);
  const review = useReview(table.id);
  const trial = useTrial(source, module);
  const lesson = useLesson(table.id, place.learn, review, trial);
  // The best moves are shown at every frame of the game, but for one position of a trial.
  const [advising, setAdvising] = useState(false);
  const [advisedAt, setAdvisedAt] = useState<string | null>(null);
  const [pick, setPick] = useState<{ about: string; line: number | null } | null>(null);
  const [focus, setFocus] = useState(table.seat ?? 0);

  useEffect(() => {
    if (place.learn === null) trial.end();
  }, [place.frame]);
  useEffect(() => {
    if (!lesson?.mark) return;
    move({ frame: lesson.mark.turn, viewer: lesson.mark.seat });
    setFocus(lesson.mark.seat);
  }, [lesson?.mark]);

  const advised = trial.stage ? advisedAt === keyOf(trial.nextTurn) : advising;
  const decides = replayed?.frame === place.frame && !replayed.screen.view.over;

  function inQuestion(): AnalysisIn | null {
    if (lesson) return lesson.told && lesson.mark ? { frame: lesson.mark.turn } : trial.lastTurn;
    if (trial.stage) return advised ? trial.nextTurn : trial.lastTurn;
    return advising && decides ? { frame: place.frame } : null;
  }

  const question = inQuestion();
  const mark = review.marks.find(({ turn }) => turn === question?.frame);
  const opinion = useOpinion(source, question, mark?.loss);
  // On a turn of the game, the review's longer look has the last word.
  const cleared = review.status === "done" && !question?.line && !mark;
  const analysis = opinion.analysis && { ...opinion.analysis, ...(cleared && { grade: null }) };

  const usualPick = lesson?.told ? 0 : null;
  const picked = pick?.about === keyOf(question) ? pick.line : usualPick;
  const line = picked === null ? undefined : analysis?.lines[picked];
  const under = (!lesson?.told && trial.stage) || replayed;
  const stage = useMemo(
    () => (under && analysis && line ? drawn(under, analysis, line, module) : under),
    [under, line],
  );

  function seek(frame: number) {
    trial.end();
    move({ frame, learn: null });
  }

  return {
    ...{ place, move, replayed, error, review, trial, lesson, stage, advised, focus, setFocus },
    ...{ question, picked, seek },
    previousMark: review.marks.findLast(({ turn }) => turn < place.frame),
    nextMark: review.marks.find(({ turn }) => turn > place.frame),
    opinion: { ...opinion, ...(analysis && { analysis }) },
    pick: (chosen: number | null) => setPick({ about: keyOf(question), line: chosen }),
    toggleAdvice() {
      if (trial.stage) setAdvisedAt(advised ? null : keyOf(trial.nextTurn));
      else setAdvising(!advising);
    },
    showMark({ turn, seat }: MarkOut) {
      seek(turn);
      setFocus(seat);
      setAdvising(true);
      setPick({ about: keyOf({ frame: turn }), line: 0 });
    },
    tryMoves() {
      const { viewer, frame } = place;
      const acts = typeof viewer === "number" && replayed?.screen.view.to_act.includes(viewer);
      trial.begin(frame, acts ? viewer : null);
    },
    tryLine({ moves }: Alternative) {
      if (!question || !analysis) return;
      trial.playInstead(question, analysis.seat, moves).then(() => setPick(null));
    },
  };
}
