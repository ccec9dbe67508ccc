/** Requests that make something. Each is kept until it is answered, even over a reload. */

import { t } from "../../ui/i18n";
import { remembered, without } from "../../ui/storage";
import { holdSeat, noteLook, receiveSeat } from "../device/seats";
import { complain, toast } from "../shell/toasts";
import { newKey, persist, request, tablePath } from "./api";

interface Errand {
  /** Null to make a table. */
  table: string | null;
  path: string;
  token?: string | null;
  body?: object;
  /** Whether the seat that it gives has been played elsewhere. */
  rescue?: boolean;
}

/** A seat, and the table that it is at if that is a new one. */
interface Made {
  id?: string;
  token: string | null;
}

/** By idempotency key. */
const unanswered = remembered<Record<string, Errand>>("errands", {});

/** Resolves to the reply, once this browser holds any seat that it gives. */
export function make<Reply extends Made>(errand: Errand): Promise<Reply> {
  const same = ([, other]: [string, Errand]) => JSON.stringify(other) === JSON.stringify(errand);
  const key = Object.entries(unanswered.peek()).find(same)?.[0] ?? newKey();
  unanswered.value = { ...unanswered.peek(), [key]: errand };
  return run(key, errand);
}

export function resumeErrands(): void {
  for (const [key, errand] of Object.entries(unanswered.peek())) run(key, errand).catch(complain);
}

async function run<Reply extends Made>(key: string, errand: Errand): Promise<Reply> {
  const { table, path, token = null, body } = errand;
  const address = table === null ? "api/tables" : tablePath(table, path);
  let failures = 0;
  try {
    const reply = await persist(
      () => request<Reply>("POST", address, { body, token, key }),
      () => {
        if (++failures === 2) toast(t("offline-errand"), true);
        return true;
      },
    );
    const seatedAt = reply.id ?? table;
    if (reply.token && seatedAt) {
      noteLook(reply.token, 0);
      (errand.rescue ? receiveSeat : holdSeat)(seatedAt, reply.token);
    }
    return reply;
  } finally {
    unanswered.value = without(unanswered.peek(), key);
  }
}
