import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import { narrow } from "./media";
import { showTip } from "./tips";

export interface ButtonProps {
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  onClick?(event: MouseEvent): void;
  /** Greys the button, and says this when it is touched. */
  whyNot?: string | null | false;
  disabled?: boolean;
  /** Shows that its request is under way, and ignores clicks. */
  pending?: boolean;
  /** For a button that stays down. */
  pressed?: boolean;
  submit?: boolean;
  look?: "plain" | "gold" | "light" | "quiet" | "danger";
  class?: string;
}

export function Button(props: ButtonProps) {
  const { children, icon, label, whyNot, disabled, pending, look = "plain" } = props;

  // It stays focusable when it is off, so that the keyboard's place is never lost.
  const off = Boolean(whyNot || disabled || pending);

  function onClick(event: MouseEvent) {
    if (off) event.preventDefault();
    if (whyNot) showTip(event.currentTarget, whyNot);
    if (!off) props.onClick?.(event);
  }

  return (
    <button
      type={props.submit ? "submit" : "button"}
      class={classes("button", `button-${look}`, !children && "button-square", props.class)}
      aria-label={label}
      title={label}
      aria-disabled={off || undefined}
      aria-busy={pending || undefined}
      aria-pressed={props.pressed}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** The one button that confirms. A screen shows at most one at a time. */
export function GoldButton(props: Omit<ButtonProps, "look">) {
  return <Button {...props} look="gold" />;
}

/** A lesser button, which a phone shows by its icon alone. */
export function Tool({ name, ...button }: ButtonProps & { icon: IconName; name: string }) {
  return narrow.value ? <Button {...button} label={name} /> : <Button {...button}>{name}</Button>;
}

/** Props that make a shape of an SVG board a button, for touch, mouse and keyboard. */
export function pressable(label: string, onPress: (event: Event) => void) {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    onClick: onPress,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onPress(event);
    },
  } as const;
}
