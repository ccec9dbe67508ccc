import { Choice, type OptionsProps, Toggle } from "../../ui";
import type { Options } from "./view";
import { t } from "./words";

export function OptionsForm({ options, onChange }: OptionsProps<Options>) {
  const worded = (key: string) => ({ label: t(`option-${key}`), help: t(`option-${key}.help`) });
  const among = (key: string, values: number[]) =>
    values.map((value) => ({ value, label: t(`option-${key}.value`, { value }) }));
  return (
    <>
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
