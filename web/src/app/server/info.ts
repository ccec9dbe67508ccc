/** What the server says of itself, and of the visitor. */

import { batch, signal } from "@preact/signals";
import type { GameOut, GamesOut, PersonOut, ServerOut } from "../../generated/wire";
import { request } from "./api";

/** Whose cookie this browser has. */
export const me = signal<PersonOut | null>(null);
/** False while the server wants its password. */
export const admitted = signal(false);

let known: (ServerOut & GamesOut) | undefined;
let aheadMs = 0;

export async function loadServerInfo(): Promise<void> {
  const [about, games] = await Promise.all([
    askAboutVisitor(),
    request<GamesOut>("GET", "api/games"),
  ]);
  aheadMs = about.now * 1000 - Date.now();
  known = { ...about, ...games };
}

/** Another tab or another device may have changed who this is. */
export async function loadMe(): Promise<PersonOut | null> {
  return (await askAboutVisitor()).me;
}

async function askAboutVisitor(): Promise<ServerOut> {
  const about = await request<ServerOut>("GET", "api/server");
  batch(() => {
    if (JSON.stringify(about.me) !== JSON.stringify(me.peek())) me.value = about.me;
    admitted.value = about.admitted;
  });
  return about;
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
