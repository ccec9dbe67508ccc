import { type OptionsProps, Toggle } from "../../ui";
import type { Options } from "./view";
import { t } from "./words";

export function OptionsForm({ options, onChange }: OptionsProps<Options>) {
  return (
    <Toggle
      label={t("option-dm")}
      help={t("option-dm.help")}
      value={options.dm}
      onChange={(dm) => onChange({ dm })}
    />
  );
}
