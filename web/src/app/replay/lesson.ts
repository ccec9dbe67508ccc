/** Marked turns, set one by one as exercises. */

import { useEffect, useState } from "preact/hooks";
import type { ExerciseOut, MarkOut, PracticeOut } from "../../generated/wire";
import { useLoaded } from "../hooks";
import { request } from "../server/api";
import { me } from "../server/info";
import type { Place } from "./place";
import type { Reviewing } from "./reviewing";
import type { Trial } from "./trial";

export interface Lesson {
  marks: MarkOut[];
  /** Counted from 0. Past the last mark, the lesson is over. */
  place: number;
  mark: MarkOut | undefined;
  /** Whether its answer has been asked for. */
  told: boolean;
  solved: number[];
  /** Another game of the reader's with mistakes to practise. */
  nextGame: ExerciseOut | undefined;
  solve(): void;
  tell(): void;
  again(): void;
  next(): void;
}

interface Progress {
  place: number;
  told: boolean;
  solved: number[];
}

const START: Progress = { place: 0, told: false, solved: [] };

async function waitingGames(): Promise<ExerciseOut[]> {
  return me.peek() ? (await request<PracticeOut>("GET", "api/me/practice")).games : [];
}

export function useLesson(
  id: string,
  learn: Place["learn"],
  review: Reviewing,
  trial: Trial,
): Lesson | null {
  const [progress, setProgress] = useState(START);
  const { value } = useLoaded(
    async () => ({ learn, games: learn === null ? [] : await waitingGames().catch(() => []) }),
    [learn],
  );
  useEffect(() => setProgress(START), [learn]);

  const ready = learn !== null && value?.learn === learn && review.status === "done";
  const own =
    value?.games.filter(({ table }) => table === id).flatMap(({ frames }) => frames) ?? [];
  const marks = review.marks.filter(({ seat, turn }) =>
    learn === "practice" ? own.includes(turn) : seat === learn,
  );
  const mark = ready ? marks[progress.place] : undefined;
  const again = () => mark && trial.begin(mark.turn, mark.seat, true);
  useEffect(() => {
    if (!mark) return undefined;
    again();
    return trial.end;
  }, [mark]);

  if (!ready) return null;
  return {
    ...progress,
    marks,
    mark,
    nextGame: value.games.find(({ table }) => table !== id),
    again,
    solve() {
      if (!mark || progress.told || progress.solved.includes(mark.turn)) return;
      setProgress({ ...progress, solved: [...progress.solved, mark.turn] });
      if (!own.includes(mark.turn)) return;
      // If this is lost, the position only comes back once more.
      request("DELETE", `api/me/practice/${id}/${mark.turn}`).catch(() => {});
    },
    tell: () => setProgress({ ...progress, told: true }),
    next() {
      trial.end();
      setProgress({ ...progress, place: progress.place + 1, told: false });
    },
  };
}
