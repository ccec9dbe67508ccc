/** Where the reader stands in a replay. The address follows, so that a position can be shared. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useAfter } from "../../ui/timer";
import { paths, redirect, route } from "../router";
import type { Table } from "../server/session";
import type { Viewer } from "./source";

/** Browsers ignore an address that changes as fast as a slider moves. */
const WRITTEN_AFTER_MS = 200;

export interface Place {
  frame: number;
  viewer: Viewer;
  /** The seat whose marks are set as exercises, or the reader's own that are left to solve. */
  learn: number | "practice" | null;
}

export function addressOf(id: string, { frame, viewer, learn }: Place): string {
  return `${paths.replay(id)}?frame=${frame}&viewer=${viewer}${learn === null ? "" : `&learn=${learn}`}`;
}

function read(query: URLSearchParams, table: Table, last: number): Place {
  const seatIn = (text: string | null) =>
    [...table.seats.keys()].find((seat) => String(seat) === text);
  const [frame, viewer, learn] = [query.get("frame"), query.get("viewer"), query.get("learn")];
  // An unfinished game opens where it stopped.
  const usual = table.result ? 0 : last;
  return {
    frame: frame && /^\d+$/.test(frame) ? Math.min(Number(frame), last) : usual,
    viewer:
      viewer === "all" || viewer === "spectator" ? viewer : (seatIn(viewer) ?? table.seat ?? "all"),
    learn: learn === "practice" ? learn : (seatIn(learn) ?? null),
  };
}

export function usePlace(table: Table, last: number): [Place, (change: Partial<Place>) => void] {
  const { query } = route.value;
  const [place, setPlace] = useState(() => read(query, table, last));
  const address = addressOf(table.id, place);
  const written = useRef(address);

  useEffect(() => {
    const named = read(query, table, last);
    if (addressOf(table.id, named) === written.current) return;
    written.current = addressOf(table.id, named);
    setPlace(named);
  }, [query]);

  function write() {
    if (address === written.current || !location.hash.startsWith(paths.replay(table.id))) return;
    written.current = address;
    redirect(address);
  }
  useAfter(WRITTEN_AFTER_MS, write, address);

  return [place, (change) => setPlace((former) => ({ ...former, ...change }))];
}
