import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const GAMES = join(WEB, "src", "games");
export const LOCALES = join(WEB, "..", "src", "tablee", "locales");
export const STATIC = join(WEB, "..", "src", "tablee", "server", "static");
