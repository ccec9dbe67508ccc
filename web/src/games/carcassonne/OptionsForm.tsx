import { Choice, type OptionsProps, Toggle } from "../../ui";
import { ADDITIONS, type Addition } from "./additions";
import type { Options } from "./view";
import { t } from "./words";

const PRESETS: Record<string, readonly Addition[]> = {
  classic: [],
  today: ["river", "abbot"],
  everything: ADDITIONS,
};

const worded = (key: string) => ({ label: t(`option-${key}`), help: t(`option-${key}.help`) });

function Additions({ options, players, needed, onChange }: OptionsProps<Options>) {
  const switchesOf = (preset: string): Partial<Options> => ({
    ...Object.fromEntries(ADDITIONS.map((name) => [name, PRESETS[preset]?.includes(name)])),
    ...needed,
  });
  const presets = Object.keys(PRESETS);
  const isSet = (preset: string) =>
    ADDITIONS.every((name) => switchesOf(preset)[name] === options[name]);
  return (
    <>
      <Choice
        {...worded("preset")}
        value={presets.find(isSet) ?? ""}
        choices={presets.map((value) => ({ value, label: t(`option-preset.${value}`) }))}
        onChange={(preset) => onChange(switchesOf(preset))}
      />
      {ADDITIONS.map((name) => (
        <Toggle
          key={name}
          {...worded(name)}
          locked={name in needed ? t("option-needed", { players }) : undefined}
          value={options[name]}
          onChange={(on) => onChange({ [name]: on })}
        />
      ))}
    </>
  );
}

export function OptionsForm(props: OptionsProps<Options>) {
  const { options, onChange } = props;
  const among = (key: string, values: number[]) =>
    values.map((value) => ({ value, label: t(`option-${key}.value`, { value }) }));
  return (
    <>
      <Additions {...props} />
      <hr class="field-break" />
      <Toggle
        {...worded("farmers")}
        value={options.farmers}
        onChange={(farmers) => onChange({ farmers })}
      />
      <Toggle {...worded("aids")} value={options.aids} onChange={(aids) => onChange({ aids })} />
      <Choice
        {...worded("hand")}
        value={options.hand}
        choices={among("hand", [1, 2, 3])}
        onChange={(hand) => onChange({ hand })}
      />
      <Choice
        {...worded("small-city")}
        value={options.two_tile_city}
        choices={among("small-city", [4, 2])}
        onChange={(two_tile_city) => onChange({ two_tile_city })}
      />
    </>
  );
}
