/** The round and its step, for the top bar. */

import { classes, Icon, narrow } from "../../../ui";
import type { View } from "../view";
import { rich, t } from "../words";

const STEPS = ["take", "vote", "reveal"] as const;

interface Props {
  view: View;
  round: number;
  revealing: boolean;
}

export function Steps({ view, round, revealing }: Props) {
  if (view.over && !revealing) return <span>{t("game-over")}</span>;
  const step = !revealing && (view.step === "take" || view.step === "vote") ? view.step : "reveal";
  const facts = { round, rounds: view.rounds };
  if (narrow.value)
    return <span>{rich("round-of.short", { ...facts, step: t(`step-${step}`) })}</span>;
  return (
    <span class="aztec-steps">
      <span>{rich("round-of", facts)}</span>
      {STEPS.map((name, index) => (
        <span key={name} class="aztec-steps">
          {index > 0 && <Icon name="next" size={10} />}
          <span
            class={classes("aztec-step", name === step && "parchment")}
            aria-current={name === step ? "step" : undefined}
          >
            {t(`step-${name}`)}
          </span>
        </span>
      ))}
    </span>
  );
}
