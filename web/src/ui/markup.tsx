/**
 * Emphasis in messages. Tags become private characters before a message is parsed, and those are
 * removed from its variables, so nothing that a player types can ever be taken for markup.
 */

import type { ComponentChildren } from "preact";

const TAGS = ["b", "i", "gain", "loss"];
const FIRST_TAG = 0xe000;
const CLOSE = "\ue00f";
const FIRST_SLOT = 0xe010;
const MARK = /([\ue000-\ue03f])/g;

export function markTags(source: string): string {
  return source.replace(/<(\/?)(b|i|gain|loss)>/g, (_, closing, tag) =>
    closing ? CLOSE : String.fromCharCode(FIRST_TAG + TAGS.indexOf(tag)),
  );
}

export function withoutMarks(text: string): string {
  return text.replace(MARK, "");
}

/** Stands in a message for the element that `slots[index]` holds. */
export function slotMark(index: number): string {
  return String.fromCharCode(FIRST_SLOT + index);
}

export function toElements(text: string, slots: ComponentChildren[]): ComponentChildren[] {
  const pieces = text.split(MARK);
  function readUntilClose(): ComponentChildren[] {
    const children: ComponentChildren[] = [];
    for (let piece = pieces.shift(); piece !== undefined; piece = pieces.shift()) {
      if (piece === CLOSE) break;
      const code = piece.charCodeAt(0);
      if (withoutMarks(piece) === piece) children.push(piece);
      else if (code >= FIRST_SLOT) children.push(slots[code - FIRST_SLOT]);
      else children.push(emphasis(TAGS[code - FIRST_TAG], readUntilClose()));
    }
    return children;
  }
  return readUntilClose();
}

function emphasis(tag: string | undefined, children: ComponentChildren): ComponentChildren {
  if (tag === "b") return <b>{children}</b>;
  if (tag === "i") return <i>{children}</i>;
  return <span class={tag}>{children}</span>;
}
