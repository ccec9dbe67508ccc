/** Requests that make something. Each is kept until it is answered, even over a reload. */

import { signal } from "@preact/signals";
import { t } from "../../ui/i18n";
import { remembered, without } from "../../ui/storage";
import { noteLook } from "../device/looks";
import { complain, toast } from "../shell/toasts";
import { newKey, persist, request, tablePath } from "./api";

interface Errand {
  /** Null to make a table. */
  table: string | null;
  path: string;
  player?: number | null | undefined;
  body?: object;
  /** Whether the seat that it gives has been played elsewhere. */
  rescue?: boolean;
}

/** A token says that a seat was given. The page has no other use for it. */
interface Made {
  id?: string;
  token: string | null;
}

/** By idempotency key. */
const unanswered = remembered<Record<string, Errand>>("errands", {});

/** Rises whenever an errand has given this device a seat. */
export const seatsTaken = signal(0);

export function make<Reply extends Made>(errand: Errand): Promise<Reply> {
  const same = ([, other]: [string, Errand]) => JSON.stringify(other) === JSON.stringify(errand);
  const key = Object.entries(unanswered.peek()).find(same)?.[0] ?? newKey();
  unanswered.value = { ...unanswered.peek(), [key]: errand };
  return run(key, errand);
}

export function resumeErrands(): void {
  for (const [key, errand] of Object.entries(unanswered.peek())) run(key, errand).catch(complain);
}

/** Repeats a request until it is answered, and says so if that takes a while. */
export function insist<Reply>(send: () => Promise<Reply>): Promise<Reply> {
  let failures = 0;
  return persist(send, () => {
    if (++failures === 2) toast(t("offline-errand"), true);
    return true;
  });
}

async function run<Reply extends Made>(key: string, errand: Errand): Promise<Reply> {
  const { table, path, player, body } = errand;
  const address = table === null ? "api/tables" : tablePath(table, path);
  try {
    const reply = await insist(() => request<Reply>("POST", address, { body, player, key }));
    const seatedAt = reply.id ?? table;
    if (reply.token && seatedAt) {
      if (!errand.rescue) noteLook(seatedAt, null);
      seatsTaken.value++;
    }
    return reply;
  } finally {
    unanswered.value = without(unanswered.peek(), key);
  }
}
