/** Moves that a player has confirmed. They are sent from any page, and kept over a reload. */

import { signal } from "@preact/signals";
import type { MovedOut } from "../../generated/wire";
import { remembered, without } from "../../ui/storage";
import { seatKey } from "../device/looks";
import { complain } from "../shell/toasts";
import { isRefusal, persist, request, tablePath } from "./api";
import type { Shortcut } from "./line";

export interface Confirmed {
  table: string;
  player: number;
  /** The prompt that the first step answers. */
  prompt: string;
  steps: string[];
  /** False if the line was down before the last step's caution could be asked for. */
  heeded: boolean;
}

/** The table after the last step; or only its version, if the socket is bringing it. */
export type Moved = MovedOut | number;

/** Both by `seatKey`. */
const unsent = remembered<Record<string, Confirmed>>("unsent", {});
const underWay = new Map<string, Promise<Moved | null>>();

/** True while a move waits for the server to come back. */
export const moveDelayed = signal(false);

/** Resolves to null once a refusal has been shown. */
export function sendMoves(moves: Confirmed, shortcut?: Shortcut): Promise<Moved | null> {
  const seat = seatKey(moves.table, moves.player);
  const sending = sendGesture(seat, moves, shortcut)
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

/** All at once, unless a draw or a caution that is still unknown lies between its steps. */
async function sendGesture(seat: string, moves: Confirmed, shortcut?: Shortcut): Promise<Moved> {
  const several = moves.steps.length > 1;
  if (several && !moves.heeded) return sendSteps(seat, moves);
  keep(seat, moves);
  try {
    return (await shortcut?.(moves.prompt, moves.steps)) ?? (await post(moves, moves.steps));
  } catch (error) {
    // After a reload, the prompt is stale if the first step had gone by itself.
    const apart = isRefusal(error, "steps_apart", "illegal_move", "stale_prompt");
    if (several && apart) return sendSteps(seat, moves);
    throw error;
  }
}

async function sendSteps(seat: string, moves: Confirmed): Promise<MovedOut> {
  keep(seat, moves);
  const reply = await post(moves, moves.steps.slice(0, 1));
  const rest = after(moves, reply);
  return rest ? sendSteps(seat, rest) : reply;
}

function keep(seat: string, moves: Confirmed): void {
  unsent.value = { ...unsent.peek(), [seat]: moves };
}

async function post(moves: Confirmed, steps: string[]): Promise<MovedOut> {
  const sending = { body: { prompt: moves.prompt, moves: steps }, player: moves.player };
  const reply = await persist(
    () => request<MovedOut>("POST", tablePath(moves.table, "/moves"), sending),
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
