/** Loads a game's code, styles and messages when it is first needed. */

import { games } from "found/games";
import type { BaseView, GameModule } from "../ui/game";
import { has, loadWords, t } from "../ui/i18n";
import { persist, request } from "./server/api";

const loading = new Map<string, Promise<GameModule>>();

export function hasScreen(game: string): boolean {
  return Object.hasOwn(games, game);
}

export function gameTitle(game: string): string {
  return has(`game-${game}`) ? t(`game-${game}`) : game;
}

export function loadGame(game: string): Promise<GameModule> {
  const module = loading.get(game) ?? fetchGame(game);
  loading.set(game, module);
  module.catch(() => loading.delete(game));
  return module;
}

/** A spectator's view of a new game. */
export async function exampleOf(game: string): Promise<BaseView> {
  const path = `api/games/${encodeURIComponent(game)}/example`;
  return (await persist(() => request<{ view: BaseView }>("GET", path))).view;
}

async function fetchGame(game: string): Promise<GameModule> {
  const found = hasScreen(game) && games[game];
  if (!found) throw new Error(t("unknown-game", { game }));
  try {
    const [code] = await Promise.all([found.code(), loadWords(game), loadStyle(found.style)]);
    if (code.default.learn) code.default.learn(await exampleOf(game));
    return code.default;
  } catch (cause) {
    throw new Error(t("game-not-loaded"), { cause });
  }
}

function loadStyle(href: string | null): Promise<unknown> {
  return new Promise((onload, onerror) => {
    if (!href) return onload(null);
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
