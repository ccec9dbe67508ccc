import { t } from "../../ui/i18n";
import { server } from "../server/info";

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
