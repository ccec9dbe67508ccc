import { useEffect, useState } from "preact/hooks";
import type { MarkOut, ReviewOut } from "../../generated/wire";
import { t } from "../../ui/i18n";
import { persist, request, tablePath } from "../server/api";
import { complain } from "../shell/toasts";

const POLL_MS = 400;
const SLIGHT = 0.02;
const UNKNOWN: ReviewOut = { status: "none", progress: 0, marks: [], chart: [], seats: [] };

export type Grade = MarkOut["grade"];

/** As chess players write them. */
export const GLYPHS: Record<Grade, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export const percent = (chance: number) => Math.round(100 * chance);

/** What a turn gave up: chances of winning or, where the game was all but decided, points. */
export function costOf(loss: number, lines: { margin: number; played: boolean }[]): string {
  const played = lines.find((line) => line.played);
  const points = Math.round((lines[0]?.margin ?? 0) - (played?.margin ?? 0));
  if (loss < SLIGHT && played && points > 0) return t("cost-points", { points });
  return t("percent", { percent: Math.max(1, percent(loss)) });
}

export interface Reviewing extends ReviewOut {
  /** False until the server has said whether there is a review. */
  known: boolean;
  start(): void;
}

export function useReview(id: string): Reviewing {
  const [review, setReview] = useState(UNKNOWN);
  const path = tablePath(id, "/review");

  useEffect(() => {
    if (review !== UNKNOWN && review.status !== "running") return undefined;
    let wanted = true;
    const poll = () =>
      persist(
        () => request<ReviewOut>("GET", path),
        () => wanted,
      ).then(
        (reply) => wanted && setReview(reply),
        // Whatever stops the review also stops the replay, which says why.
        () => {},
      );
    const timer = setTimeout(poll, review === UNKNOWN ? 0 : POLL_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [review]);

  const start = () => request<ReviewOut>("POST", `${path}?again=true`).then(setReview, complain);
  return { ...review, known: review !== UNKNOWN, start };
}
