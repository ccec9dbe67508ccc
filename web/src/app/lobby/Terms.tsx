/** Whether a game counts, and whether moves can be taken back. */

import { Toggle } from "../../ui/Fields";
import { t } from "../../ui/i18n";
import { describeTiming, type Timing } from "./ClockField";

export interface Terms {
  rated: boolean;
  undo: boolean;
}

/** What anyone should know before sitting down. */
export function describeTerms(table: Terms & Timing & { tournament: string | null }): string {
  const undo = (table.rated || !table.undo) && t(table.undo ? "terms.undo" : "terms.no-undo");
  const timing = describeTiming(table, table.tournament !== null);
  return [table.rated && t("rated"), undo, timing].filter(Boolean).join(" · ");
}

interface Props {
  value: Terms;
  /** Whether others have sat down on these terms. */
  joined?: boolean;
  onChange(next: Terms): unknown;
}

export function TermsFields({ value, joined, onChange }: Props) {
  const { rated, undo } = value;
  return (
    <>
      <Toggle
        label={t("rated")}
        help={t("rated.help")}
        {...(joined && !rated ? { locked: t("rated.locked") } : {})}
        value={rated}
        onChange={(on) => onChange({ rated: on, undo: !on })}
      />
      {(rated || !undo) && (
        <Toggle
          label={t("terms.allow-undo")}
          value={undo}
          onChange={(on) => onChange({ rated, undo: on })}
        />
      )}
    </>
  );
}
