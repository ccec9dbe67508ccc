/** Loads a game's code, styles and messages when it is first needed. */

import type { BaseView, GameModule } from "../ui/game";
import { has, loadWords, t } from "../ui/i18n";
import { persist, request } from "./server/api";

const screens = import.meta.glob<GameModule>("../games/*/index.{ts,tsx}", { import: "default" });
const loading = new Map<string, Promise<GameModule>>();

function screenOf(game: string) {
  return screens[`../games/${game}/index.ts`] ?? screens[`../games/${game}/index.tsx`];
}

export function hasScreen(game: string): boolean {
  return screenOf(game) !== undefined;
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
  const found = screenOf(game);
  if (!found) throw new Error(t("unknown-game", { game }));
  try {
    const [module] = await Promise.all([found(), loadWords(game)]);
    if (module.learn) module.learn(await exampleOf(game));
    return module;
  } catch (cause) {
    throw new Error(t("game-not-loaded"), { cause });
  }
}
