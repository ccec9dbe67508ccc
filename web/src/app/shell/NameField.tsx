import { t } from "../../ui/i18n";
import { playerName } from "../device/preferences";
import { nameOrDefault } from "../players";
import { me, server } from "../server/info";

interface Props {
  value: string;
  onInput(name: string): void;
  label?: string;
  placeholder?: string;
}

export function NameField({ value, onInput, label = t("your-name"), placeholder }: Props) {
  return (
    <label class="field field-text">
      <b>{label}</b>
      <input
        class="input"
        autocomplete="nickname"
        maxLength={server().longest_name}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

/** The name under which the visitor is about to sit. A member has theirs. */
export function OwnNameField({ seatsTaken = 0 }: { seatsTaken?: number }) {
  if (me.value?.member) return null;
  return (
    <NameField
      value={playerName.value}
      placeholder={nameOrDefault("", seatsTaken)}
      onInput={(name) => {
        playerName.value = name;
      }}
    />
  );
}
