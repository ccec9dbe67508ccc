const covers = import.meta.glob<string>("../../games/*/cover.svg", {
  import: "default",
  eager: true,
});

/** A game's picture, cropped to whatever box its class gives it. */
export function Cover({ game, class: box }: { game: string; class: string }) {
  return <img class={box} src={covers[`../../games/${game}/cover.svg`] ?? "icon.svg"} alt="" />;
}
