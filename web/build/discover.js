// Finds the games and their messages, and writes the modules that load them on demand.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES, LOCALES } from "./paths.js";
import { generated } from "./plugins.js";

const quote = JSON.stringify;

export function gameFile(game, ...names) {
  return names.map((name) => join(GAMES, game, name)).find(existsSync);
}

export const games = readdirSync(GAMES).filter((game) => gameFile(game, "index.ts", "index.tsx"));

/** `found/games` and `found/messages`; `styles` names each game's built style sheet. */
export function discoveries(styles) {
  return generated("found", (name) => (name === "games" ? gamesModule(styles) : messagesModule()));
}

function gamesModule(styles) {
  const covered = readdirSync(GAMES).filter((game) => gameFile(game, "cover.svg"));
  const imports = covered.map((game) => `import ${game} from "./src/games/${game}/cover.svg";`);
  const entries = games.map(
    (game) => `${game}: {
      code: () => import(${quote(gameFile(game, "index.ts", "index.tsx"))}),
      style: ${quote(styles[game] ?? null)},
    }`,
  );
  return `${imports.join("\n")}
    export const covers = { ${covered.join(", ")} };
    export const games = { ${entries.join(", ")} };`;
}

function messagesModule() {
  const entries = ["en", "fr"].flatMap((language) =>
    ["app", ...games].map(
      (topic) => `"${language}/${topic}": () => import("messages/${language}/${topic}")`,
    ),
  );
  return `export default { ${entries.join(", ")} };`;
}

/** `messages/fr/aztec` is the text of every French file of that topic; `app` has the shared ones. */
export const messages = generated("messages", (path) => {
  const [language, topic] = path.split("/");
  const folder = join(LOCALES, language);
  const own = readdirSync(folder).filter((file) => file.split(".")[0] === topic);
  const files = topic === "app" ? ["core.ftl", "server.ftl", ...own.sort()] : own.sort();
  const text = files
    .map((file) => join(folder, file))
    .filter(existsSync)
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
  return `export default ${quote(text.replaceAll("\r\n", "\n"))};`;
});
