/** A finished game's frames and positions, and what the server makes of other moves there. */

import type {
  AlternativeOut,
  AnalysisIn,
  AnalysisOut,
  FrameOut,
  TrialIn,
  VariationIn,
  VariationOut,
} from "../../generated/wire";
import type { BaseView, Cautions, GameEvent, Preview, Reason } from "../../ui/game";
import { request, tablePath } from "../server/api";

export type Viewer = number | "spectator" | "all";

export interface Replay {
  viewer: Viewer;
  frames: FrameOut[];
  events: GameEvent[];
}

export function logUpTo({ events, frames }: Replay, frame: number): GameEvent[] {
  return events.slice(0, frames[frame]?.log_length);
}

export interface Position {
  view: BaseView;
  views: BaseView[] | null;
}

export interface Variation extends Omit<VariationOut, "view" | "cautions" | "events"> {
  view: BaseView;
  cautions: Cautions;
  events: GameEvent[];
}

export interface Alternative extends Omit<AlternativeOut, "view" | "reason"> {
  view: BaseView;
  reason: Reason | null;
}

export interface Analysis extends Omit<AnalysisOut, "view" | "lines"> {
  view: BaseView;
  lines: Alternative[];
}

const MOST_KEPT = 200;
/** An analysis waits its turn behind other people's. */
const THINKING_MS = 90_000;

export class ReplaySource {
  private readonly kept = new Map<string, Promise<unknown>>();

  constructor(readonly id: string) {}

  async replay(viewer: Viewer): Promise<Replay> {
    return { ...(await this.get<Replay>(`/replay?viewer=${viewer}`)), viewer };
  }

  position(frame: number, viewer: Viewer): Promise<Position> {
    return this.get(`/replay/${frame}?viewer=${viewer}`);
  }

  variation(body: TrialIn): Promise<Variation> {
    return request("POST", tablePath(this.id, "/variation"), { body });
  }

  preview(body: VariationIn): Promise<Preview<BaseView>> {
    const path = tablePath(this.id, "/variation/preview");
    return this.once(path + JSON.stringify(body), () => request("POST", path, { body }));
  }

  /** Another `key` asks again. */
  analysis(body: AnalysisIn, key: string): Promise<Analysis> {
    const path = tablePath(this.id, "/analysis");
    return this.once(key, () => request("POST", path, { body, patience: THINKING_MS }));
  }

  private get<Reply>(path: string): Promise<Reply> {
    return this.once(path, () => request("GET", tablePath(this.id, path)));
  }

  private once<Reply>(key: string, send: () => Promise<Reply>): Promise<Reply> {
    const reply = this.kept.get(key) ?? send();
    reply.catch(() => this.kept.delete(key));
    // A map keeps the order of insertion, so its first key is the one longest unused.
    this.kept.delete(key);
    this.kept.set(key, reply);
    const [stalest] = this.kept.keys();
    if (stalest && this.kept.size > MOST_KEPT) this.kept.delete(stalest);
    return reply as Promise<Reply>;
  }
}
