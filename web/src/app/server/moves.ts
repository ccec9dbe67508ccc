/** Moves that a player has confirmed. They are sent from any page, and kept over a reload. */

import { signal } from "@preact/signals";
import type { BrieflyMovedOut, MovedOut } from "../../generated/wire";
import { remembered, without } from "../../ui/storage";
import { seatKey } from "../device/looks";
import { complain } from "../shell/toasts";
import { isRefusal, persist, request, tablePath } from "./api";

export interface Confirmed {
  table: string;
  player: number;
  /** The prompt that the first step answers. */
  prompt: string;
  steps: string[];
  /** False if the line was down before the last step's caution could be asked for. */
  heeded: boolean;
}

export type Moved = MovedOut | BrieflyMovedOut;

/** Both by `seatKey`. */
const unsent = remembered<Record<string, Confirmed>>("unsent", {});
const underWay = new Map<string, Promise<Moved | null>>();

/** True while a move waits for the server to come back. */
export const moveDelayed = signal(false);

/**
 * Resolves to the table after the last step, or to null once a refusal has been shown.
 * If `brief`, it may be only that table's version.
 */
export function sendMoves(moves: Confirmed, brief = false): Promise<Moved | null> {
  const seat = seatKey(moves.table, moves.player);
  const sending = sendGesture(seat, moves, brief)
    .catch((error) => {
      complain(error);
      return null;
    })
    .finally(() => {
      unsent.value = without(unsent.peek(), seat);
      underWay.delete(seat);
      moveDelayed.value = false;
    });
  underWay.set(seat, sending);
  return sending;
}

export function movesUnderWay(table: string, player: number): Promise<Moved | null> | undefined {
  return underWay.get(seatKey(table, player));
}

export function resumeMoves(): void {
  for (const moves of Object.values(unsent.peek())) sendMoves(moves);
}

/** In one request, unless a draw or a caution that is still unknown lies between its steps. */
async function sendGesture(seat: string, moves: Confirmed, brief: boolean): Promise<Moved> {
  const several = moves.steps.length > 1;
  if (several && !moves.heeded) return sendSteps(seat, moves);
  try {
    return await post(seat, moves, moves.steps, brief);
  } catch (error) {
    // After a reload, the prompt is stale if the first step had gone by itself.
    const apart = isRefusal(error, "steps_apart", "illegal_move", "stale_prompt");
    if (several && apart) return sendSteps(seat, moves);
    throw error;
  }
}

async function sendSteps(seat: string, moves: Confirmed): Promise<MovedOut> {
  const reply = await post<MovedOut>(seat, moves, moves.steps.slice(0, 1), false);
  const rest = after(moves, reply);
  return rest ? sendSteps(seat, rest) : reply;
}

async function post<Reply>(seat: string, moves: Confirmed, steps: string[], brief: boolean) {
  unsent.value = { ...unsent.peek(), [seat]: moves };
  const sending = { body: { prompt: moves.prompt, moves: steps }, player: moves.player, brief };
  const reply = await persist(
    () => request<Reply>("POST", tablePath(moves.table, "/moves"), sending),
    () => {
      moveDelayed.value = true;
      return true;
    },
  );
  moveDelayed.value = false;
  return reply;
}

/** What remains to be sent, without the steps that the table has answered by itself. */
function after(moves: Confirmed, { prompt, answered, overtaken }: MovedOut): Confirmed | null {
  const steps = moves.steps.slice(1);
  for (const move of answered) if (move === steps[0]) steps.shift();
  const [next = ""] = steps;
  if (overtaken || !prompt?.moves.includes(next)) return null;
  if (steps.length === 1 && !moves.heeded && next in prompt.cautions) return null;
  return { ...moves, prompt: prompt.id, steps };
}
