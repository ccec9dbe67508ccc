import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./classes";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

const STROKES = {
  back: "m15 5-7 7 7 7",
  bell: "M6 16v-5a6 6 0 0 1 12 0v5l2 2H4zM10 21h4",
  book: "M12 6c-2-2-6-2-9-2v14c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2zm0 0v14",
  bot: "M5 9h14v11H5zM12 9V4M9 14v1M15 14v1M2 13v3M22 13v3",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  check: "m5 13 5 5 9-11",
  clock: `${RING}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M4 18 3 7l5 4 4-6 4 6 5-4-1 11z",
  device: "M7 3h10v18H7zM11 18h2",
  down: "m5 9 7 7 7-7",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  edit: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  first: "m18 5-7 7 7 7M6 5v14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  home: "m3 11 9-8 9 8M6 9v11h12V9",
  info: `${RING}M12 11v5M12 8v.1`,
  last: "m6 5 7 7-7 7M18 5v14",
  layers: "m12 4 9 5-9 5-9-5zM3 14l9 5 9-5",
  leave: "M10 4H5v16h5M10 12h11m-4-4 4 4-4 4",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  member: "M12 3 4 6v6c0 5 4 8 8 9 4-1 8-4 8-9V6zM9 12l2 2 4-4",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  next: "m9 5 7 7-7 7",
  pause: "M8 5v14M16 5v14",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c0-7 16-7 16 0",
  play: "m7 4 12 8-12 8z",
  plus: "M12 5v14M5 12h14",
  rotate: "M20 12a8 8 0 1 1-3-6.2L20 9m0-5v5h-5",
  send: "M21 3 3 11l7 3 3 7zM10 14 21 3",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  sound: "M4 9v6h4l5 4V5L8 9zM17 9c2 2 2 4 0 6",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  up: "m5 15 7-7 7 7",
  warning: "M12 3 2 20h20zM12 10v4M12 17v.1",
};

export type IconName = keyof typeof STROKES;

interface Picture {
  /** In pixels; the size of the text around it by default. */
  size?: number;
  /** What it means, unless words beside it already say so. */
  label?: string;
  class?: string;
}

/** The attributes that name a drawing to a screen reader, or hide it. */
export function described(label: string | undefined) {
  return label ? ({ role: "img", "aria-label": label } as const) : { "aria-hidden": true };
}

/** One of the interface's line icons, in the colour of the text. */
export function Icon({ name, size, label, class: extra }: Picture & { name: IconName }) {
  return (
    <svg
      class={classes("icon icon-line", extra)}
      viewBox="0 0 24 24"
      width={size ?? "1.25em"}
      height={size ?? "1.25em"}
      {...described(label)}
    >
      <path d={STROKES[name]} />
    </svg>
  );
}

interface GameIconProps extends Picture {
  /** From `import castle from "game-icons/castle"`. */
  path: string;
  /** Adds a dark outline this wide, in units of 512, behind the fill. */
  outline?: number;
}

export function GameIcon({ path, outline = 0, size, label, class: extra }: GameIconProps) {
  const margin = outline / 2;
  return (
    <svg
      class={classes("icon icon-solid", extra)}
      viewBox={`${-margin} ${-margin} ${512 + outline} ${512 + outline}`}
      width={size ?? "1.25em"}
      height={size ?? "1.25em"}
      {...described(label)}
    >
      <path d={path} stroke-width={outline} />
    </svg>
  );
}

/** Puts one of our own SVG files in the page unseen, so that `<use href="#id">` finds its parts. */
export function Sprite({ markup }: { markup: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!holder.current) return;
    // The content-security policy refuses style attributes in markup, but lets a script set them.
    holder.current.innerHTML = markup.replaceAll(' style="', ' data-style="');
    for (const part of holder.current.querySelectorAll<SVGElement>("[data-style]")) {
      part.style.cssText = part.dataset.style ?? "";
    }
  }, [markup]);
  return <div class="sprite" aria-hidden="true" ref={holder} />;
}
