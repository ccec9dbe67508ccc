import type { GameOut, NewTableOut, TableIn } from "../../generated/wire";
import { botLevel, playerName } from "../device/preferences";
import { loadGame } from "../games";
import { ensurePerson } from "../person/me";
import { nameOrDefault } from "../players";
import { go, paths } from "../router";
import { isRefusal, persist, request, tablePath } from "../server/api";
import { make } from "../server/errands";
import { admitted, server } from "../server/info";
import { askAdmission, withPassword } from "../shell/questions";

export function usualPlayers({ least, most, needs }: GameOut): number {
  return Math.floor((least + most - Object.keys(needs).length) / 2);
}

/** The level last chosen in this browser, if the server has it. */
export function usualLevel(): string {
  return server().levels.includes(botLevel.value) ? botLevel.value : "medium";
}

export async function openTable(setup: Omit<TableIn, "name">): Promise<NewTableOut> {
  // The game's code comes meanwhile. The table's page says so if it fails to.
  loadGame(setup.game).catch(() => {});
  if (!admitted.peek()) await askAdmission();
  await ensurePerson(nameOrDefault(playerName.value, 0));
  return withPassword(() => make<NewTableOut>({ table: null, path: "", body: setup }));
}

export async function playAgainstBots(game: GameOut): Promise<void> {
  const players = usualPlayers(game);
  const { id } = await openTable({ game: game.name, players });
  for (let seated = 1; seated < players; seated++) {
    await make({ table: id, path: "/seats", body: { bot: usualLevel() } });
  }
  await persist(() => request("POST", tablePath(id, "/start"))).catch((error) => {
    // Then only the reply was lost.
    if (!isRefusal(error, "already_started")) throw error;
  });
  go(paths.table(id));
}
