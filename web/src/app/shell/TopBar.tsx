import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import type { Options } from "../../ui/game";
import { Icon } from "../../ui/Icon";
import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { gameTitle } from "../games";
import { paths } from "../router";
import { Menu, MenuItem } from "./Menu";
import { RulesOf, RulesPicker } from "./Rules";

export interface TopBarProps {
  /** None on the home page. */
  title?: string;
  /** Beside the title, or under it on a phone. */
  status?: ComponentChildren;
  /** The game whose rules the book opens. */
  game?: string;
  /** The table's, which those rules follow. */
  options?: Options;
  /** This page's own part of the menu. */
  menu?: (close: () => void) => ComponentChildren;
  /** Before the book, which it does not push off a phone's bar. */
  corner?: ComponentChildren;
  /** This page's own buttons. */
  children?: ComponentChildren;
}

export function TopBar({ title, status, game, options, menu, corner, children }: TopBarProps) {
  const [open, setOpen] = useState<"menu" | "rules" | null>(null);
  const close = () => setOpen(null);
  return (
    <header class="top-bar">
      {title ? (
        <a class="top-home" href={paths.home} aria-label={t("top-home")}>
          <Icon name="back" size={22} class="narrow-only" />
          <span class="wordmark wide-only">Tablée</span>
        </a>
      ) : (
        <h1 class="wordmark">Tablée</h1>
      )}
      <div class="top-titles">
        {title && <h1>{title}</h1>}
        {status}
      </div>
      {children}
      {corner}
      <Button
        look="quiet"
        icon="book"
        class={children ? "wide-only" : ""}
        label={t("rules")}
        onClick={() => setOpen("rules")}
      />
      <Button look="quiet" icon="menu" label={t("menu")} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Menu onClose={close}>
          <MenuItem icon="book" onClick={() => setOpen("rules")}>
            {t("rules")}
          </MenuItem>
          {menu?.(close)}
        </Menu>
      )}
      {open === "rules" && game && (
        <Sheet wide parchment title={t("rules-of", { game: gameTitle(game) })} onClose={close}>
          <RulesOf game={game} options={options} />
        </Sheet>
      )}
      {open === "rules" && !game && <RulesPicker onClose={close} />}
    </header>
  );
}
