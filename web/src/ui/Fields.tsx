/** The pieces of an options form. The page shows the engine's refusal of a set-up under the form. */

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { t } from "./i18n";

interface Field<T> {
  label: string;
  /** What the option does, in a sentence. */
  help?: ComponentChildren;
  value: T;
  /** If it returns a promise, the field goes back to `value` once that has settled. */
  onChange(value: T): unknown;
}

/** The browser moves a switch by itself, and would leave it there after a change that failed. */
function useChange<T>(onChange: Field<T>["onChange"]): (value: T) => void {
  const [, redraw] = useState({});
  return (value) => void Promise.resolve(onChange(value)).finally(() => redraw({}));
}

interface ToggleProps extends Field<boolean> {
  /** Why it cannot be changed for now. */
  locked?: string;
}

export function Toggle({ label, help, locked, value, onChange }: ToggleProps) {
  const change = useChange(onChange);
  return (
    <label class="field field-row">
      <span class="field-text">
        <b>{label}</b>
        {help && <small>{help}</small>}
        {locked && <small class="field-locked">{locked}</small>}
      </span>
      <input
        type="checkbox"
        class="switch"
        checked={value}
        disabled={Boolean(locked)}
        onChange={(event) => change(event.currentTarget.checked)}
      />
      <span class="switch-word" aria-hidden="true">
        {t(value ? "switch-on" : "switch-off")}
      </span>
    </label>
  );
}

interface ChoiceProps<T> extends Field<T> {
  choices: { value: T; label: ComponentChildren }[];
}

/** One of a few values, side by side. */
export function Choice<T>({ label, help, value, choices, onChange }: ChoiceProps<T>) {
  const group = useId();
  const change = useChange(onChange);
  const figures = choices.every((choice) => typeof choice.label === "number");
  return (
    <fieldset class="field">
      <legend class="field-text">
        <b>{label}</b>
        {help && <small>{help}</small>}
      </legend>
      <div class={classes("choices", figures && "choices-figures")}>
        {choices.map((choice) => (
          <label key={String(choice.value)} class="choice">
            <input
              type="radio"
              name={group}
              checked={choice.value === value}
              onChange={() => change(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface StepperProps extends Field<number> {
  least: number;
  most: number;
  /** Shown instead of the label, which screen readers still hear. */
  picture?: ComponentChildren;
}

export function Stepper({ label, help, picture, value, least, most, onChange }: StepperProps) {
  const step = (by: number, name: "minus" | "plus") => (
    <button
      type="button"
      class="button button-plain button-square"
      aria-label={t(`stepper-${name}`, { label })}
      aria-disabled={value + by < least || value + by > most}
      onClick={() => value + by >= least && value + by <= most && onChange(value + by)}
    >
      <Icon name={name} />
    </button>
  );
  return (
    <div class="field field-row">
      <span class="field-text">
        {picture ?? <b>{label}</b>}
        {help && <small>{help}</small>}
      </span>
      <span class="stepper" data-repeats>
        {step(-1, "minus")}
        <output aria-label={label}>{value}</output>
        {step(1, "plus")}
      </span>
    </div>
  );
}

/** Options that few will want, folded away. */
export function More({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="more">
      <summary>
        {title} <Icon name="down" />
      </summary>
      {children}
    </details>
  );
}
