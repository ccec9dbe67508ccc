import { covers } from "found/games";

/** A game's picture, cropped to whatever box its class gives it. */
export function Cover({ game, class: box }: { game: string; class: string }) {
  return <img class={box} src={covers[game] ?? "icon.svg"} alt="" />;
}
