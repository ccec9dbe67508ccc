import { useEffect, useRef } from "preact/hooks";
import { go, paths } from "../router";
import type { Table } from "../server/session";
import { noteVisit, useSummons, useTournament } from "./following";

/** At a tournament's table, whoever has finished or is only watching is taken to their next game. */
export function Summons({ table }: { table: Table }) {
  const seated = table.you !== null;
  useEffect(() => {
    if (seated && table.tournament) noteVisit(table.id);
  }, [seated]);
  const wasPlaying = useRef(table.status === "playing");
  useEffect(() => {
    // The organiser has stopped the game, and the tournament's page says why.
    if (table.closed && table.tournament && wasPlaying.current)
      go(paths.tournament(table.tournament));
  }, [table.closed]);
  const free = !seated || table.status === "over";
  return table.tournament && free ? <Waiting id={table.tournament} /> : null;
}

function Waiting({ id }: { id: string }) {
  useSummons(useTournament(id).tournament);
  return null;
}
