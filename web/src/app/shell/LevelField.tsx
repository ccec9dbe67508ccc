import { Choice } from "../../ui/Fields";
import { t } from "../../ui/i18n";
import { botLevel } from "../device/preferences";
import { server } from "../server/info";

interface Props {
  label: string;
  value: string;
  onChange?(level: string): void;
}

/** A choice of bot level. The last one chosen is also that of the next bots. */
export function LevelField({ label, value, onChange }: Props) {
  return (
    <Choice
      label={label}
      help={t(`level-${value}.help`)}
      value={value}
      choices={server().levels.map((level) => ({ value: level, label: t(`level-${level}`) }))}
      onChange={(level) => {
        botLevel.value = level;
        onChange?.(level);
      }}
    />
  );
}
