/** Moves tried from a frame. The server keeps none of them: each request carries the whole line. */

import { useMemo, useRef, useState } from "preact/hooks";
import type { AnalysisIn, TrialIn } from "../../generated/wire";
import type { GameEvent, GameModule } from "../../ui/game";
import { newKey } from "../server/api";
import { complain } from "../shell/toasts";
import { logUpTo, type ReplaySource, type Variation } from "./source";
import { READ_ONLY, type Stage } from "./stage";

interface Step extends Variation {
  id: string;
  /** The last public moment, such as a reveal, that had come by then. */
  moment: number;
  log: GameEvent[];
}

interface Tried {
  frame: number;
  /** In an exercise, the seat that plays one turn, and no more. */
  only: number | null;
  steps: Step[];
  forward: boolean;
}

export interface Trial {
  stage: Stage | null;
  pending: boolean;
  /** Whether any move has been tried. */
  moved: boolean;
  /** What to ask about the turn that was just tried, and about the one to come. */
  lastTurn: AnalysisIn | null;
  nextTurn: AnalysisIn | null;
  begin(frame: number, seat: number | null, exercise?: boolean): Promise<unknown>;
  /** Plays a seat's moves in place of the turn that a question was about. */
  playInstead(turn: AnalysisIn, seat: number, moves: string[]): Promise<unknown>;
  back(): void;
  end(): void;
}

export function useTrial(source: ReplaySource, module: GameModule): Trial {
  const [tried, setTried] = useState<Tried | null>(null);
  const [pending, setPending] = useState(false);
  const latest = useRef<unknown>(null);

  function settle(next: Tried | null) {
    latest.current = null;
    setTried(next);
    setPending(false);
  }

  /** Adds the steps that the server makes of these wishes, unless another wish came meanwhile. */
  async function extend(from: Tried, ...wishes: Omit<TrialIn, "frame">[]): Promise<boolean> {
    const { frame, only } = from;
    latest.current = wishes;
    setPending(true);
    const steps = [...from.steps];
    try {
      for (const wish of wishes) {
        const reply = await source.variation({ frame, viewer: only, ...wish });
        const past = logUpTo(await source.replay(reply.seat), frame);
        const moment = Math.max(steps.at(-1)?.moment ?? 0, module.publicMoment?.(reply.view) ?? 0);
        steps.push({ ...reply, id: newKey(), moment, log: [...past, ...reply.events] });
      }
    } catch (error) {
      if (latest.current === wishes) setPending(false);
      complain(error);
      return false;
    }
    if (latest.current === wishes) settle({ ...from, steps, forward: from.steps.length > 0 });
    return true;
  }

  const step = tried?.steps.at(-1);
  const stage = useMemo<Stage | null>(() => {
    if (!tried || !step) return null;
    const { frame, only, steps, forward } = tried;
    const { id, line, seat, view, moves, cautions } = step;
    const foresee = (more: string[]) => source.preview({ frame, line, seat, moves: more });
    const asked = moves.length > 0 && !(only !== null && step.ended);
    const before = (forward && steps.at(-2)) || step;
    return {
      viewer: seat,
      continuous: forward && before.seat === seat,
      screen: {
        ...READ_ONLY,
        view,
        events: step.log,
        replay: false,
        prompt: asked ? { id, moves, cautions } : null,
        pending,
        // Nothing is lost here, so no caution is asked about.
        play: async (more) => !pending && extend(tried, { line, seat, moves: more }),
        preview: (more) => foresee(more).catch(() => null),
        whyNot: (more) =>
          foresee(more).then(
            () => null,
            (error: Error) => error.message,
          ),
        moments: { watched: before.moment, onWatched: null },
      },
    };
  }, [tried, pending]);

  const fresh = (frame: number): Tried => ({ frame, only: null, steps: [], forward: false });
  const asking = tried && step && { frame: tried.frame, line: step.line };
  return {
    stage,
    pending,
    moved: (tried?.steps.length ?? 0) > 1,
    lastTurn: asking && step.ended ? { ...asking, at: step.at } : null,
    nextTurn: asking && !step.view.over ? asking : null,
    begin: (frame, seat, exercise) =>
      extend({ ...fresh(frame), only: exercise ? seat : null }, { seat }),
    playInstead({ frame, line, at }, seat, moves) {
      if (!tried || !line) return extend(fresh(frame), { seat }, { seat, moves });
      const kept = line.slice(0, at ?? line.length);
      const steps = tried.steps.filter((each) => each.line.length <= kept.length);
      return extend({ ...tried, steps }, { line: kept, seat, moves });
    },
    back() {
      if (!tried || tried.steps.length < 2) return;
      const steps = tried.steps.slice(0, -1).map((each) => ({ ...each, id: newKey() }));
      settle({ ...tried, steps, forward: false });
    },
    end: () => settle(null),
  };
}
