import { useEffect, useRef, useState } from "preact/hooks";
import type { AnalysisIn } from "../../generated/wire";
import type { Analysis, ReplaySource } from "./source";

/** Turns that are only stepped through are not asked about. */
const ASKED_AFTER_MS = 150;

export interface Opinion {
  /** Neither is set while the server thinks. */
  analysis?: Analysis;
  error?: Error;
  retry(): void;
}

/** The server's word on a turn, one question at a time. Another `version` asks again. */
export function useOpinion(
  source: ReplaySource,
  question: AnalysisIn | null,
  version: unknown,
): Opinion {
  const key = question && JSON.stringify([question, version]);
  const [answer, setAnswer] = useState<{ key: string } & Omit<Opinion, "retry">>();
  const [tries, setTries] = useState(0);
  const underWay = useRef<Promise<unknown>>(Promise.resolve());

  useEffect(() => {
    if (!question || !key) return undefined;
    let wanted = true;
    const ask = () =>
      wanted &&
      source.analysis(question, key).then(
        (analysis) => wanted && setAnswer({ key, analysis }),
        (error) => wanted && setAnswer({ key, error }),
      );
    const timer = setTimeout(() => {
      underWay.current = underWay.current.then(ask);
    }, ASKED_AFTER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, tries]);

  function retry() {
    setAnswer(undefined);
    setTries(tries + 1);
  }

  return { ...(answer?.key === key && answer), retry };
}
