/** The line on which a table's news come: a socket, with heartbeats, and polling while it is down. */

import ReconnectingSocket from "partysocket/ws";
import type { TableOut } from "../../generated/wire";
import { onWake } from "../hooks";
import { tablePath } from "./api";
import { inflater } from "./inflating";

const POLL_MS = 2000;
const MOVED_WITHIN_MS = 1500;
const PING_AFTER_MS = 15_000;
const PONG_WITHIN_MS = 5000;

interface Moved {
  prompt: string;
  version: number | null;
}

export interface Listener {
  onTable(table: TableOut): void;
  /** Which of the person's seats listens, once that is known. */
  player(): number | undefined;
  /** The version that the listener has. */
  version(): number;
  /** Asks for the table over HTTP. */
  refresh(): void;
}

/** Resolves to the version that the moves made, or to null if a request must see to them. */
export type Shortcut = (prompt: string, moves: string[]) => Promise<number | null>;

/** Listens until `signal` aborts. Returns a way to send moves by the same socket. */
export function listen(id: string, to: Listener, signal: AbortSignal): Shortcut {
  const address = new URL(tablePath(id, "/live"), location.href).href.replace(/^http/, "ws");
  const socket = new ReconnectingSocket(address, [], {
    minReconnectionDelay: 500 + 1000 * Math.random(),
    maxReconnectionDelay: 8000,
    maxEnqueuedMessages: 0,
  });
  // Null until the socket has spoken: one that merely opens proves nothing.
  let heardAt: number | null = null;
  let askedAt: number | null = null;
  let inflate = inflater();
  let onMoved: (reply: Moved) => void = () => {};

  function ask(question: object) {
    askedAt ??= Date.now();
    socket.send(JSON.stringify(question));
  }

  function check() {
    if (askedAt !== null && Date.now() - askedAt > PONG_WITHIN_MS) {
      heardAt = askedAt = null;
      socket.reconnect();
    }
    if (heardAt === null) to.refresh();
    else if (Date.now() - heardAt > PING_AFTER_MS) ask({ ping: true });
  }

  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    inflate = inflater();
    ask({ token: null, player: to.player(), deflate: true });
  };
  socket.onclose = () => {
    heardAt = askedAt = null;
  };
  socket.onmessage = ({ data }) => {
    heardAt = Date.now();
    askedAt = null;
    if (typeof data !== "string") {
      inflate(data).then((text) => to.onTable(JSON.parse(text)));
      return;
    }
    const reply: Moved | { pong: number } = JSON.parse(data);
    if (!("pong" in reply)) onMoved(reply);
    else if (reply.pong > to.version()) to.refresh();
  };

  const timer = setInterval(check, POLL_MS);
  onWake(() => {
    to.refresh();
    if (heardAt !== null) ask({ ping: true });
  }, signal);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    socket.close();
  });
  return (prompt, moves) =>
    new Promise((resolve) => {
      if (heardAt === null || socket.readyState !== socket.OPEN) return resolve(null);
      onMoved = (reply) => reply.prompt === prompt && resolve(reply.version);
      setTimeout(resolve, MOVED_WITHIN_MS, null);
      ask({ prompt, moves });
    });
}
