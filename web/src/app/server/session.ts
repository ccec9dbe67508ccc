/** One viewer's live copy of a table, and that viewer's requests. */

import { batch, signal } from "@preact/signals";
import type { LogOut, TableOut } from "../../generated/wire";
import type { BaseView, Cautions, GameEvent, Preview, Prompt, Reason } from "../../ui/game";
import { complain } from "../shell/toasts";
import { ApiError, isRefusal, type Method, persist, request, tablePath } from "./api";
import { listen, type Shortcut } from "./line";
import { type Moved, movesUnderWay, sendMoves } from "./moves";

export type Table = Omit<TableOut, "view" | "prompt"> & {
  view: BaseView | null;
  prompt: Prompt | null;
};

/** A table, and the viewer's whole log up to that same moment. */
export interface Snapshot {
  table: Table;
  log: GameEvent[];
}

/** A session that has heard from its table. */
export interface Sitting extends Snapshot {
  session: Session;
}

export function sittingOf(session: Session): Sitting[] {
  const snapshot = session.shown.value;
  return snapshot ? [{ ...snapshot, session }] : [];
}

/** No player has this id, so whoever asks for it is answered as a spectator. */
const NOBODY = -1;
const PUSH_WITHIN_MS = 700;

interface Standpoint {
  /** Left out, it is whichever the server first answers for: the visitor's own seat, or none. */
  player?: number | null;
  /** A spectator, even if the visitor has a seat. */
  onlooker?: boolean;
  /** Hears each table that comes, even one that is no longer this seat's. */
  onTable?(table: TableOut, session: Session): void;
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
  private stale = false;
  private readonly previews = new Map<string, Promise<Preview<BaseView>>>();
  private readonly shortcut: Shortcut;
  private onAdopted = () => {};
  private readonly life = new AbortController();

  /** The seat that it stands for, or null for a spectator. */
  player: number | null | undefined;
  /** Set by a player who gives the seat up, and so needs no word of its loss. */
  leaving = false;

  constructor(
    readonly id: string,
    private readonly standpoint: Standpoint,
  ) {
    this.player = standpoint.player;
    const listener = {
      onTable: (table: TableOut) => void this.accept(table).catch(() => this.refresh()),
      player: () => this.asking,
      version: () => this.latest?.table.version ?? -1,
      refresh: () => void this.refresh(),
    };
    this.shortcut = listen(id, listener, this.life.signal);
    this.refresh();
  }

  private get asking(): number | undefined {
    return this.standpoint.onlooker ? NOBODY : (this.player ?? undefined);
  }

  close(): void {
    this.life.abort();
  }

  ask<Reply>(method: Method, path: string, body?: object): Promise<Reply> {
    return request(method, tablePath(this.id, path), { body, player: this.asking });
  }

  /** A request whose reply is the table. */
  async change(method: Method, path: string, body?: object): Promise<void> {
    await this.accept(await this.ask(method, path, body));
  }

  /** With `changed`, an answer that is already on its way is not enough. */
  async refresh(changed = false): Promise<void> {
    this.stale ||= this.refreshing && changed;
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
    if (!this.stale) return;
    this.stale = false;
    await this.refresh();
  }

  /** Plays steps as one gesture, unless `heed` is given a caution and turns it down. */
  async play(steps: string[], heed?: (caution: Reason) => Promise<boolean>): Promise<boolean> {
    const prompt = this.shown.peek()?.table.prompt;
    const { player = null } = this;
    if (this.pending.peek() || !prompt || player === null || steps.length === 0) return false;
    const cautions = heed && steps.length > 1 ? await this.cautionsBefore(steps) : prompt.cautions;
    const caution = cautions?.[steps.at(-1) ?? ""];
    if (heed && caution && !(await heed(caution))) return false;
    const moves = { table: this.id, player, prompt: prompt.id, steps, heeded: cautions !== null };
    return this.follow(sendMoves(moves, this.shortcut));
  }

  readonly preview = (moves: string[]): Promise<Preview<BaseView> | null> =>
    this.insist(() => this.foresee(moves)).catch(() => null);

  readonly whyNot = (moves: string[]): Promise<string | null> =>
    this.insist(() => this.foresee(moves)).then(
      () => null,
      (error: Error) => error.message,
    );

  /** Those of the last step's prompt; null if the server cannot say. */
  private async cautionsBefore(steps: string[]): Promise<Cautions | null> {
    const earlier = steps.slice(0, -1);
    if (this.offline.peek() && !this.previews.has(earlier.join("\n"))) return null;
    this.pending.value = true;
    const preview = await this.foresee(earlier).catch(() => null);
    this.settle();
    return preview?.cautions ?? null;
  }

  private async follow(sending: Promise<Moved | null>): Promise<boolean> {
    this.pending.value = true;
    const reply = await sending;
    await (reply ? this.insist(() => this.catchUp(reply)).catch(complain) : this.refresh());
    this.settle();
    return reply !== null;
  }

  /** Given only a version, the socket has a moment to bring the table. */
  private async catchUp(reply: Moved): Promise<void> {
    if (typeof reply !== "number") return this.accept(reply);
    const reached = () => (this.latest?.table.version ?? -1) >= reply;
    await new Promise<void>((resume) => {
      this.onAdopted = () => void (reached() && resume());
      this.onAdopted();
      setTimeout(resume, PUSH_WITHIN_MS);
    });
    if (!reached()) await this.change("GET", "");
  }

  private settle(): void {
    batch(() => {
      this.pending.value = false;
      this.show();
    });
  }

  private foresee(moves: string[]): Promise<Preview<BaseView>> {
    const key = moves.join("\n");
    const preview = this.previews.get(key) ?? this.ask("POST", "/preview", { moves });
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
    this.offline.value = false;
    const current = this.latest?.table;
    if (this.life.signal.aborted || (current && table.version < current.version)) return;
    if (this.player === undefined) this.player = table.you;
    this.standpoint.onTable?.(table, this);
    // Another seat's view must never show in this one's place.
    if (table.you !== this.player) return;
    const sending = !current && table.you !== null && movesUnderWay(this.id, table.you);
    if (sending) this.follow(sending);
    // Without anything being stored, a table is found damaged, or its clocks get their downtime.
    const same =
      current && !(table.fault && !current.fault) && clocksOf(table) === clocksOf(current);
    if (same && table.version === current.version) return;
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
    if (!this.pending.peek() || !this.shown.peek()) this.show();
    this.onAdopted();
  }

  private show(): void {
    if (this.latest) this.shown.value = this.latest;
  }

  private fail(error: ApiError): void {
    this.failure.value = error;
    this.close();
  }
}

function clocksOf({ seats }: Pick<TableOut, "seats">): string {
  return seats.map(({ deadline }) => deadline).join();
}
