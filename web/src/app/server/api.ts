/** Requests. Every address is relative, so the page works under any base address. */

import type { ErrorOut } from "../../generated/wire";
import { language, t } from "../../ui/i18n";

const PATIENCE_MS = 15_000;
const FIRST_RETRY_MS = 300;
const SLOWEST_RETRY_MS = 3000;

export class ApiError extends Error {
  constructor(
    /** 0 if no answer came. */
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get passing(): boolean {
    return this.status === 0 || this.status >= 502;
  }
}

export function isRefusal(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** Whether the server no longer knows this browser's cookie. */
export function isSignedOut(error: unknown): boolean {
  return error instanceof ApiError && error.status === 401;
}

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

interface Sending {
  body?: object | undefined;
  /** Which of the person's seats at the table asks. */
  player?: number | null | undefined;
  /** The server's own. */
  password?: string;
  /** Makes a request that makes something safe to send again. */
  key?: string;
  patience?: number;
}

/** `randomUUID` is missing where the page comes by plain HTTP. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export function tablePath(id: string, rest = ""): string {
  return `api/tables/${encodeURIComponent(id)}${rest}`;
}

export async function request<Reply>(
  method: Method,
  path: string,
  { body, player, password, key, patience = PATIENCE_MS }: Sending = {},
): Promise<Reply> {
  const headers = new Headers({ "Accept-Language": language.peek() });
  if (typeof player === "number") headers.set("Tablee-Player", String(player));
  if (key) headers.set("Idempotency-Key", key);
  if (password) headers.set("Tablee-Password", encodeURIComponent(password));
  if (body) headers.set("Content-Type", body instanceof Blob ? "text/plain" : "application/json");

  let status = 0;
  let reply: unknown;
  try {
    const response = await fetch(path, {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      cache: "no-store",
      // With no referrer at all, some browsers would send `Origin: null`, which the server refuses.
      referrerPolicy: "same-origin",
      signal: AbortSignal.timeout(patience),
    });
    if (!response.ok) status = response.status;
    reply = await response.json();
  } catch {
    // No answer, half of one, or a proxy's own error page.
    throw new ApiError(status, "unreachable", t("server-unreachable", { status }));
  }
  if (status === 0) return reply as Reply;
  const { error, message } = reply as ErrorOut;
  throw new ApiError(status, error, message ?? t("server-unreachable", { status }));
}

/** Repeats a request that is safe to repeat until it is answered, or `again` says no. */
export async function persist<Reply>(
  send: () => Promise<Reply>,
  again: () => boolean = () => true,
): Promise<Reply> {
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, SLOWEST_RETRY_MS)) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ApiError && error.passing && again())) throw error;
    }
    await new Promise((resume) => setTimeout(resume, wait));
  }
}
