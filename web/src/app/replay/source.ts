/** A finished game's frames and positions, as the server replays them for one viewer. */

import type { FrameOut } from "../../generated/wire";
import type { BaseView, GameEvent } from "../../ui/game";
import { request, tablePath } from "../server/api";

export type Viewer = number | "spectator" | "all";

export interface Replay {
  viewer: Viewer;
  frames: FrameOut[];
  events: GameEvent[];
}

export interface Position {
  view: BaseView;
  views: BaseView[] | null;
}

const MOST_KEPT = 200;

export class ReplaySource {
  private readonly kept = new Map<string, Promise<unknown>>();

  constructor(readonly id: string) {}

  async replay(viewer: Viewer): Promise<Replay> {
    return { ...(await this.get<Replay>(`/replay?viewer=${viewer}`)), viewer };
  }

  position(frame: number, viewer: Viewer): Promise<Position> {
    return this.get(`/replay/${frame}?viewer=${viewer}`);
  }

  private get<Reply>(path: string): Promise<Reply> {
    const reply = this.kept.get(path) ?? request("GET", tablePath(this.id, path));
    reply.catch(() => this.kept.delete(path));
    // A map keeps the order of insertion, so its first key is the one longest unused.
    this.kept.delete(path);
    this.kept.set(path, reply);
    const [stalest] = this.kept.keys();
    if (stalest && this.kept.size > MOST_KEPT) this.kept.delete(stalest);
    return reply as Promise<Reply>;
  }
}
