/** A session for each seat that the visitor holds at a table, or else a spectator's. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { TableOut } from "../../generated/wire";
import { t } from "../../ui/i18n";
import { seatsTaken } from "../server/errands";
import { loadMe } from "../server/info";
import { Session } from "../server/session";
import { explainLoss } from "../server/summaries";
import { toast } from "../shell/toasts";

class Sessions {
  readonly open = signal<Session[]>([]);
  private version = -1;

  constructor(private readonly id: string) {
    this.open.value = [new Session(id, { onTable: this.hear })];
  }

  /** A spectator's socket may be older than the cookie, and would never hear of the new seat. */
  sitDown(): void {
    const [first] = this.open.peek();
    if (typeof first?.player === "number") return;
    first?.close();
    this.open.value = [new Session(this.id, { onTable: this.hear })];
  }

  private readonly hear = (table: TableOut, from: Session): void => {
    const before = this.open.peek();
    const lost = table.you !== from.player;
    const kept = before.filter((session) => !lost || session !== from);
    // A late answer may still list a seat that has gone since.
    const held = table.version < this.version ? [] : table.yours;
    this.version = Math.max(this.version, table.version);
    const added: (number | null)[] = held.filter((id) => !kept.some(({ player }) => player === id));
    if (kept.length + added.length === 0) added.push(null);
    if (!lost && added.length === 0) return;
    if (lost) from.close();
    if (lost && from.player !== null && !from.leaving) explain(this.id).catch(() => {});
    const onTable = this.hear;
    this.open.value = [
      ...kept,
      ...added.map((player) => new Session(this.id, { player, onTable })),
    ];
  };
}

async function explain(id: string): Promise<void> {
  if (!(await loadMe()) || !(await explainLoss([id]))) toast(t("seat-lost"), true);
}

export function useSessions(id: string): Session[] {
  const [sessions] = useState(() => new Sessions(id));
  useEffect(() => {
    const atFirst = seatsTaken.peek();
    const stop = seatsTaken.subscribe((count) => count > atFirst && sessions.sitDown());
    return () => {
      stop();
      for (const session of sessions.open.peek()) session.close();
    };
  }, []);
  return sessions.open.value;
}
