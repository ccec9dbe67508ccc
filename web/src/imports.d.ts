// The imports that build/ provides.

declare module "game-icons/*" {
  /** The icon's path data, in a square of 512. */
  const path: string;
  export default path;
}

declare module "*.svg" {
  const address: string;
  export default address;
}

declare module "*.svg?raw" {
  const markup: string;
  export default markup;
}

declare module "found/games" {
  type GameModule = import("./ui/game").GameModule;
  export const covers: Record<string, string>;
  export const games: Record<
    string,
    { code: () => Promise<{ default: GameModule }>; style: string | null }
  >;
}

declare module "found/messages" {
  /** By `<language>/<topic>`. */
  const messages: Record<string, () => Promise<{ default: string }>>;
  export default messages;
}
