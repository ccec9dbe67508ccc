/** One viewer's live copy of a table, and that viewer's requests. */

import { batch, signal } from "@preact/signals";
import type { BaseView, GameEvent, Preview, Prompt } from "../../ui/game";
import { complain } from "../shell/toasts";
import { ApiError, isRefusal, type Method, persist, request, tablePath } from "./api";
import { listen } from "./line";
import type { LogOut, MovedOut, PreviewOut, TableOut } from "./wire";

export type Table = Omit<TableOut, "view" | "prompt"> & {
  view: BaseView | null;
  prompt: Prompt | null;
};

/** A table, and the viewer's whole log up to that same moment. */
export interface Snapshot {
  table: Table;
  log: GameEvent[];
}

export class Session {
  /** What the page shows. It stands still during a gesture, so no half-played turn flashes by. */
  readonly shown = signal<Snapshot | null>(null);
  readonly pending = signal(false);
  /** True while the server cannot be reached. */
  readonly offline = signal(false);
  /** Why the table cannot be followed any more. */
  readonly failure = signal<ApiError | null>(null);

  private latest: Snapshot | null = null;
  private accepting: Promise<unknown> = Promise.resolve();
  private refreshing = false;
  private readonly previews = new Map<string, Promise<PreviewOut>>();
  private readonly life = new AbortController();

  constructor(
    readonly id: string,
    readonly token: string | null,
  ) {
    const listener = {
      onTable: (table: TableOut) => void this.accept(table).catch(() => this.refresh()),
      version: () => this.latest?.table.version ?? -1,
      refresh: () => void this.refresh(),
    };
    listen(id, token, listener, this.life.signal);
    this.refresh();
  }

  close(): void {
    this.life.abort();
  }

  ask<Reply>(method: Method, path: string, body?: object): Promise<Reply> {
    return request(method, tablePath(this.id, path), { body, token: this.token });
  }

  /** A request whose reply is the table. */
  async change(method: Method, path: string, body?: object): Promise<void> {
    await this.accept(await this.ask(method, path, body));
  }

  async refresh(): Promise<void> {
    if (this.refreshing) return;
    this.refreshing = true;
    const before = this.latest;
    try {
      const table = await this.ask<TableOut>("GET", "");
      // A server restored from a backup has gone back in time, and its view wins.
      if (this.latest === before && before && table.version < before.table.version) {
        this.latest = null;
      }
      await this.accept(table);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.passing) this.offline.value = true;
      else this.fail(error);
    } finally {
      this.refreshing = false;
    }
  }

  readonly play = async (moves: string[]): Promise<boolean> => {
    let prompt: { id: string } | null | undefined = this.shown.peek()?.table.prompt;
    if (this.pending.peek() || !prompt) return false;
    this.pending.value = true;
    try {
      let steps = moves;
      while (prompt && steps.length > 0) {
        const body: object = { prompt: prompt.id, move: steps[0] };
        const reply: MovedOut = await this.insist(() => this.ask("POST", "/moves", body));
        await this.insist(() => this.accept(reply));
        prompt = reply.prompt;
        steps = stepsLeft(steps.slice(1), reply);
      }
      return true;
    } catch (error) {
      complain(error);
      await this.refresh();
      return false;
    } finally {
      batch(() => {
        this.pending.value = false;
        this.show();
      });
    }
  };

  readonly preview = (moves: string[]): Promise<Preview<BaseView> | null> =>
    this.foresee(moves).then(
      (reply) => reply as unknown as Preview<BaseView>,
      () => null,
    );

  readonly whyNot = (moves: string[]): Promise<string | null> =>
    this.foresee(moves).then(
      () => null,
      (error: Error) => error.message,
    );

  private foresee(moves: string[]): Promise<PreviewOut> {
    const key = moves.join("\n");
    const preview =
      this.previews.get(key) ?? this.insist(() => this.ask("POST", "/preview", { moves }));
    this.previews.set(key, preview);
    preview.catch((error) => isRefusal(error, "illegal_move") || this.previews.delete(key));
    return preview;
  }

  private async insist<Reply>(send: () => Promise<Reply>): Promise<Reply> {
    const reply = await persist(send, () => {
      this.offline.value = true;
      return !this.life.signal.aborted;
    });
    this.offline.value = false;
    return reply;
  }

  /** Takes tables one at a time, since each may have to wait for a part of the log. */
  private accept(table: TableOut): Promise<void> {
    const done = this.accepting.then(() => this.adopt(table));
    this.accepting = done.catch(() => {});
    return done;
  }

  private async adopt(table: TableOut): Promise<void> {
    if (!this.pending.peek()) this.offline.value = false;
    const current = this.latest?.table;
    // A table can be found damaged without anything being stored.
    if (current && table.version <= current.version && (!table.fault || current.fault)) return;
    const known = this.latest?.log ?? [];
    const missing = table.fault ? 0 : table.log_length - known.length;
    let fresh = missing > 0 ? table.latest.slice(-missing) : [];
    if (fresh.length < missing) {
      const { events } = await this.ask<LogOut>("GET", `/log?after=${known.length}`);
      fresh = events.slice(0, missing);
    }
    this.previews.clear();
    this.latest = {
      table: table as unknown as Table,
      log: fresh.length > 0 ? [...known, ...(fresh as unknown as GameEvent[])] : known,
    };
    if (!this.pending.peek()) this.show();
  }

  private show(): void {
    if (this.latest) this.shown.value = this.latest;
  }

  private fail(error: ApiError): void {
    this.failure.value = error;
    this.close();
  }
}

/** The steps of a gesture that remain, once those that the table answered itself are dropped. */
function stepsLeft(steps: string[], { prompt, answered }: MovedOut): string[] {
  const left = [...steps];
  for (const move of answered) if (move === left[0]) left.shift();
  return prompt?.moves.includes(left[0] ?? "") ? left : [];
}
