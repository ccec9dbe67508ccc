/** What the server says of itself, once for each visit. */

import type { GameOut, GamesOut, ServerOut } from "../../generated/wire";
import { request } from "./api";

let known: (ServerOut & GamesOut) | undefined;
let aheadMs = 0;

export async function loadServerInfo(): Promise<void> {
  const [about, games] = await Promise.all([
    request<ServerOut>("GET", "api/server"),
    request<GamesOut>("GET", "api/games"),
  ]);
  aheadMs = about.now * 1000 - Date.now();
  known = { ...about, ...games };
}

export function server(): ServerOut & GamesOut {
  if (!known) throw new Error("The server has not answered yet");
  return known;
}

export function gameInfo(name: string): GameOut | undefined {
  return server().games.find((game) => game.name === name);
}

/** A time of the server's on the scale of `Date.now()`, even if this device's clock is wrong. */
export function localTime(seconds: number): number {
  return seconds * 1000 - aheadMs;
}

/** A page's address for another device, which `localhost` would not reach. */
export function linkTo(path: string): string {
  const base = server().base_url?.replace(/\/?$/, "/") ?? location.href;
  return new URL(path, base).href;
}
