import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { classes } from "./classes";
import { t } from "./i18n";

interface Props {
  title: ComponentChildren;
  children: ComponentChildren;
  /** Called on the close button, on Escape and on a touch outside. Stop rendering it then. */
  onClose(): void;
  /** Buttons that stay in sight under the content. */
  footer?: ComponentChildren;
  wide?: boolean;
  /** Parchment instead of dark wood. */
  parchment?: boolean;
  class?: string;
}

/** A modal dialog for as long as it is rendered. On a phone it slides up from the bottom. */
export function Sheet({ title, children, onClose, footer, wide, parchment, class: extra }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (!element?.querySelector("[autofocus]")) element?.focus();
    return () => element?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's touch outside.
    <dialog
      ref={dialog}
      class={classes("sheet", wide && "sheet-wide", parchment && "parchment", extra)}
      aria-labelledby={titleId}
      tabIndex={-1}
      onCancel={(event) => {
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      // A phone's back gesture can close it without asking.
      onClose={(event) => event.target === dialog.current && onClose()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" icon="close" label={t("close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-foot">{footer}</div>}
    </dialog>
  );
}

/** Closes the sheet that holds an element, if one does, so that the board can be seen. */
export function closeSheetAround(element: EventTarget | null): void {
  if (element instanceof Element) element.closest("dialog")?.dispatchEvent(new Event("cancel"));
}
