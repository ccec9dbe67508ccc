import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Scene } from "./game";

/** What the frame lends to the parts that a screen puts in it. */
export interface FrameSlots {
  status: HTMLElement;
  dock: HTMLElement;
  /** Keeps the end screen back until the function returned is called. */
  hold(): () => void;
  /** False when the view was reached by a jump, which nothing should act out. */
  continuous: boolean;
}

export const FrameContext = createContext<FrameSlots | null>(null);
export const SceneContext = createContext<Scene | null>(null);

export function useFrame(): FrameSlots {
  const frame = useContext(FrameContext);
  if (!frame) throw new Error("This part belongs inside a game's screen");
  return frame;
}

/** The table's view and players, from anywhere in a screen, a log entry or a breakdown. */
export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error("This part belongs at a table");
  return scene;
}
