import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { More } from "../../ui/Fields";
import type { Options } from "../../ui/game";
import { language, t } from "../../ui/i18n";
import { narrow, reducedMotion } from "../../ui/media";
import { Sheet } from "../../ui/Sheet";
import { exampleOf, gameTitle, hasScreen, loadGame } from "../games";
import { useLoaded } from "../hooks";
import { paths } from "../router";
import { server } from "../server/info";
import { Cover } from "./Cover";

/** A game's rules, under its picture and a table of contents. The page around mounts its `Art`. */
export function RulesOf({ game, options }: { game: string; options?: Options }) {
  const { value, error } = useLoaded(() => Promise.all([loadGame(game), exampleOf(game)]), [game]);
  const [module, example] = value ?? [];
  const body = useRef<HTMLDivElement>(null);
  const [chapters, setChapters] = useState<HTMLElement[]>([]);
  useLayoutEffect(() => {
    setChapters([...(body.current?.querySelectorAll<HTMLElement>(".rules-section > h2") ?? [])]);
  }, [module, language.value, JSON.stringify(options)]);

  function jumpTo(chapter: HTMLElement) {
    chapter.focus({ preventScroll: true });
    chapter.scrollIntoView({ behavior: reducedMotion.value ? "auto" : "smooth" });
  }

  if (!module || !example) return <p role="status">{error?.message ?? t("loading")}</p>;
  const contents = (
    <nav aria-label={t("rules-contents")}>
      {chapters.map((chapter, index) => (
        <button key={index} type="button" onClick={() => jumpTo(chapter)}>
          {chapter.textContent}
        </button>
      ))}
    </nav>
  );
  return (
    <>
      <div class="rules-head">
        <Cover game={game} class="rules-cover" />
        {narrow.value ? <More title={t("rules-contents")}>{contents}</More> : contents}
      </div>
      <div ref={body}>
        <module.Rules example={example} options={options} />
      </div>
    </>
  );
}

export function RulesPicker({ onClose }: { onClose(): void }) {
  const games = server().games.filter(({ name }) => hasScreen(name));
  return (
    <Sheet title={t("rules")} onClose={onClose}>
      {games.map(({ name }) => (
        <a key={name} class="menu-item" href={paths.rules(name)} onClick={onClose}>
          <Cover game={name} class="thumbnail" />
          {gameTitle(name)}
        </a>
      ))}
    </Sheet>
  );
}
