/** The pieces of a rules page. It is parchment; plain `p`, `ul`, `h3` and `table` are styled too. */

import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import { t } from "./i18n";

/** A chapter. The table of contents lists their titles. */
export function RulesSection({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="rules-section">
      <h2 tabIndex={-1}>{title}</h2>
      {children}
    </section>
  );
}

interface FigureProps {
  caption: ComponentChildren;
  /** Marks the picture as an example of what is allowed, or of what is not. */
  verdict?: "right" | "wrong";
  children: ComponentChildren;
}

/** A picture on a piece of the dark table, with its caption. */
export function Figure({ caption, verdict, children }: FigureProps) {
  return (
    <figure class="rules-figure">
      <div class="rules-picture wood">{children}</div>
      <figcaption>
        {verdict === "right" && <Icon name="check" class="gain" label={t("rules-allowed")} />}
        {verdict === "wrong" && <Icon name="close" class="loss" label={t("rules-forbidden")} />}
        <span>{caption}</span>
      </figcaption>
    </figure>
  );
}

/** Figures or cards side by side, as many as fit. */
export function Gallery({ children }: { children: ComponentChildren }) {
  return <div class="rules-gallery">{children}</div>;
}

const NOTE_ICONS = {
  ruling: "book",
  mistake: "warning",
  tip: "hint",
} satisfies Record<string, IconName>;

interface NoteProps {
  /** Headed "Our ruling", "Common mistake" or "Tip". */
  kind: keyof typeof NOTE_ICONS;
  children: ComponentChildren;
}

export function Note({ kind, children }: NoteProps) {
  return (
    <div class={`rules-note rules-note-${kind}`} role="note">
      <b class="rules-note-title">
        <Icon name={NOTE_ICONS[kind]} /> {t(`rules-note-${kind}`)}
      </b>
      <div>{children}</div>
    </div>
  );
}
