import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { t } from "../../ui/i18n";
import { paths } from "../router";
import { TopBar, type TopBarProps } from "./TopBar";

/** Names the tab, the most pressing words first. */
export function useTitle(...parts: (string | false | null | undefined)[]): void {
  const title = [...parts.filter(Boolean), "Tablée"].join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}

interface Props extends Omit<TopBarProps, "children"> {
  class?: string;
  children: ComponentChildren;
}

/** Any page but a table at play: the top bar, then a column that scrolls. */
export function Page({ children, class: extra, ...bar }: Props) {
  const main = useRef<HTMLElement>(null);
  // Before the first paint, or it could take the focus from a field that is being filled.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="page wood">
      <TopBar {...bar} />
      <main ref={main} tabIndex={-1} class={classes("page-body", extra)}>
        {children}
      </main>
    </div>
  );
}

export function Section(props: { title: string; aside?: string; children: ComponentChildren }) {
  return (
    <section class="section">
      <div class="section-head">
        <h2>{props.title}</h2>
        {props.aside && <span class="muted wide-only">{props.aside}</span>}
      </div>
      {props.children}
    </section>
  );
}

export function Loading({ offline = false }: { offline?: boolean }) {
  return (
    <div class="page wood loading" role="status">
      <span class="spinner" />
      {t(offline ? "offline" : "loading")}
    </div>
  );
}

export function Problem({ message, children }: { message: string; children?: ComponentChildren }) {
  useTitle(t("problem-title"));
  return (
    <Page title={t("problem-title")} class="page-narrow">
      <div class="panel stack problem">
        <Icon name="warning" size={40} class="muted" />
        <p role="alert">{message}</p>
        <div class="row">
          <a class="button button-light" href={paths.home}>
            {t("go-home")}
          </a>
          {children ?? <Button onClick={() => location.reload()}>{t("try-again")}</Button>}
        </div>
      </div>
    </Page>
  );
}
