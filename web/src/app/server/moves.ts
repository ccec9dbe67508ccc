/** Moves that a player has confirmed. They are sent from any page, and kept over a reload. */

import { signal } from "@preact/signals";
import type { MovedOut } from "../../generated/wire";
import { remembered, without } from "../../ui/storage";
import { seatKey } from "../device/looks";
import { complain } from "../shell/toasts";
import { persist, request, tablePath } from "./api";

export interface Confirmed {
  table: string;
  player: number;
  /** The prompt that the first step answers. */
  prompt: string;
  steps: string[];
  /** False if the line was down before the last step's caution could be asked for. */
  heeded: boolean;
}

/** Both by `seatKey`. */
const unsent = remembered<Record<string, Confirmed>>("unsent", {});
const underWay = new Map<string, Promise<MovedOut | null>>();

/** True while a move waits for the server to come back. */
export const moveDelayed = signal(false);

/** Resolves to the table after the last step, or to null once a refusal has been shown. */
export function sendMoves(moves: Confirmed): Promise<MovedOut | null> {
  const seat = seatKey(moves.table, moves.player);
  const sending = sendSteps(seat, moves)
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

export function movesUnderWay(table: string, player: number): Promise<MovedOut | null> | undefined {
  return underWay.get(seatKey(table, player));
}

export function resumeMoves(): void {
  for (const moves of Object.values(unsent.peek())) sendMoves(moves);
}

async function sendSteps(seat: string, moves: Confirmed): Promise<MovedOut> {
  unsent.value = { ...unsent.peek(), [seat]: moves };
  const body = { prompt: moves.prompt, move: moves.steps[0] };
  const reply = await persist(
    () =>
      request<MovedOut>("POST", tablePath(moves.table, "/moves"), { body, player: moves.player }),
    () => {
      moveDelayed.value = true;
      return true;
    },
  );
  moveDelayed.value = false;
  const rest = after(moves, reply);
  return rest ? sendSteps(seat, rest) : reply;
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
