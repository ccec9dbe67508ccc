import { useLayoutEffect, useRef } from "preact/hooks";
import { described, reducedMotion } from "../../../ui";
import { t } from "../words";
import { bitmapOf } from "./bitmaps";

interface Props {
  /** Null shows the back of a tile. */
  tile: string | null;
  rotation?: number;
  /** Whether screen readers hear what is on it. */
  named?: boolean;
}

/** A tile off the board. It fills the width that it is given, and spins when it is turned. */
export function TilePicture({ tile, rotation = 0, named }: Props) {
  const picture = useRef<HTMLSpanElement>(null);
  const before = useRef({ tile, rotation });

  useLayoutEffect(() => {
    const angle = (rotation - before.current.rotation + 360) % 360;
    if (angle && tile === before.current.tile && !reducedMotion.value) {
      picture.current?.animate(
        { rotate: [`-${angle}deg`, "0deg"] },
        { duration: 180, easing: "ease-out" },
      );
    }
    before.current = { tile, rotation };
  }, [tile, rotation]);

  const bitmap = tile && bitmapOf(tile, rotation);
  return (
    <span
      ref={picture}
      class={tile ? "cc-picture" : "cc-picture cc-back"}
      {...described(named ? t(`tile-${tile ?? "hidden"}`) : undefined)}
    >
      {bitmap && <img src={bitmap} alt="" draggable={false} />}
    </span>
  );
}
