/** Keeping up with a tournament, and being taken to one's table when a round is paired. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { PairingOut, TournamentOut } from "../../generated/wire";
import { remembered } from "../../ui/storage";
import { chime } from "../device/sound";
import { onWake } from "../hooks";
import { go, paths } from "../router";
import { request } from "../server/api";

const LIVE_MS = 2000;
const SLOW_MS = 15_000;
const MOST_REMEMBERED = 20;

/** The tables to which this device has been, so that coming back to the standings is possible. */
const visited = remembered<string[]>("summoned", []);

export interface Followed {
  tournament?: TournamentOut;
  error?: Error;
  /** Asks again at once, after a change. */
  reload(): Promise<void>;
}

export function tournamentPath(id: string, rest = ""): string {
  return `api/tournaments/${encodeURIComponent(id)}${rest}`;
}

export function useTournament(id: string): Followed {
  const [known, setKnown] = useState<Omit<Followed, "reload">>({});
  const reload = useRef(async () => {});
  useEffect(() => {
    const following = new AbortController();
    let timer: number | undefined;
    let latest = 0;
    let pause = LIVE_MS;

    async function load() {
      const asked = ++latest;
      clearTimeout(timer);
      const reply = await request<TournamentOut>("GET", tournamentPath(id)).catch(
        (error: Error) => error,
      );
      if (asked !== latest || following.signal.aborted) return;
      if (reply instanceof Error) {
        setKnown((last) => ({ ...last, error: reply }));
      } else {
        setKnown({ tournament: reply });
        const slow = reply.status === "over" || (reply.league && reply.status === "playing");
        pause = slow ? SLOW_MS : LIVE_MS;
      }
      timer = setTimeout(load, pause);
    }

    reload.current = load;
    load();
    onWake(load, following.signal);
    return () => {
      following.abort();
      clearTimeout(timer);
    };
  }, [id]);
  return { ...known, reload: () => reload.current() };
}

/** The reader's games that have no result yet. */
export function ownGames({ rounds, you }: TournamentOut): PairingOut[] {
  return rounds.flat().filter((game) => !game.result && you !== null && game.people.includes(you));
}

export function noteVisit(table: string): void {
  if (visited.peek().includes(table)) return;
  visited.value = [...visited.peek(), table].slice(-MOST_REMEMBERED);
}

/** A league's games can wait, so nobody is taken to them. */
export function useSummons(tournament: TournamentOut | undefined): void {
  const games = tournament && !tournament.league ? ownGames(tournament) : [];
  const table = games.find((game) => !game.on_board)?.table;
  useEffect(() => {
    if (!table || visited.peek().includes(table)) return;
    noteVisit(table);
    chime();
    go(paths.table(table));
  }, [table]);
}
