/** What the game's screen is given: a frame of the replay, a line being tried, or a turn drawn. */

import { useRef } from "preact/hooks";
import type { GameModule, ScreenProps } from "../../ui/game";
import { useLoaded } from "../hooks";
import { type Alternative, type Analysis, logUpTo, type ReplaySource, type Viewer } from "./source";
import type { Timeline } from "./timeline";

/** Stops fetched ahead of the one shown, so that a step has nothing to wait for. */
const NEIGHBOURS = [1, -1, 2];

export interface Stage {
  screen: Omit<ScreenProps, "players">;
  viewer: Viewer;
  /** Whether it follows from the last one shown, which the screen may then act out. */
  continuous: boolean;
}

export const READ_ONLY = {
  prompt: null,
  replay: true,
  revealed: null,
  pending: false,
  play: async () => false,
  preview: async () => null,
  whyNot: async () => null,
  standing: { offered: [], chosen: [], set: async () => {} },
  suggestion: null,
  moments: { watched: 0, onWatched: null },
} satisfies Partial<ScreenProps>;

export function useReplayed(
  source: ReplaySource,
  timeline: Timeline,
  frame: number,
  viewer: Viewer,
) {
  const last = useRef({ frame, viewer });
  const loaded = useLoaded(async () => {
    const [replay, { view, views }] = await Promise.all([
      source.replay(viewer),
      source.position(frame, viewer),
    ]);
    for (const step of NEIGHBOURS) {
      const near = timeline.stops[timeline.placeOf(frame) + step];
      if (near !== undefined) source.position(near, viewer).catch(() => {});
    }
    const screen = {
      ...READ_ONLY,
      // With all revealed, the view is one seat's, whose scores leave out the others' secrets.
      view: { ...view, scores: replay.frames[frame]?.scores ?? [] },
      revealed: views,
      events: logUpTo(replay, frame),
    };
    const continuous =
      viewer === last.current.viewer &&
      frame > last.current.frame &&
      timeline.before(frame) <= last.current.frame;
    return { screen, viewer, continuous, frame, frames: replay.frames };
  }, [viewer, frame]);
  if (loaded.value) last.current = loaded.value;
  return loaded;
}

/** A turn on the board, as its seat would see it. */
export function drawn(on: Stage, analysis: Analysis, line: Alternative, module: GameModule): Stage {
  const whole = module.marksWholeTurns;
  const { seat } = analysis;
  return {
    viewer: seat,
    continuous: false,
    screen: {
      ...READ_ONLY,
      view: whole ? analysis.view : line.view,
      events: on.screen.events,
      suggestion: { kind: "review", seat, moves: whole ? line.moves : line.moves.slice(-1) },
    },
  };
}
