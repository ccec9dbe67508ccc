import { Choice } from "../../ui/Fields";
import { botLevel } from "../device/preferences";
import { server } from "../server/info";
import { levelHelp, levelName } from "./levels";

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
      help={levelHelp(value)}
      value={value}
      choices={server().levels.map((level) => ({ value: level, label: levelName(level) }))}
      onChange={(level) => {
        botLevel.value = level;
        onChange?.(level);
      }}
    />
  );
}
