/** The table's set-up, which the host changes and everyone reads. */

import { useRef, useState } from "preact/hooks";
import type { GameOut, TablePatch } from "../../generated/wire";
import { Choice, Toggle } from "../../ui/Fields";
import type { GameModule, Options } from "../../ui/game";
import { t } from "../../ui/i18n";
import { isRefusal } from "../server/api";
import { gameInfo, me } from "../server/info";
import type { Sitting, Table } from "../server/session";
import { complain } from "../shell/toasts";
import { isHost } from "../table/powers";
import { ClockField } from "./ClockField";
import { TermsFields } from "./Terms";

/** A set-up as the host has chosen it: only the options that differ from their defaults. */
interface Draft {
  players: number;
  chosen: Options;
}

export interface Setup {
  players: number;
  options: Options;
  /** Why the engine refuses it. The table keeps its last good one meanwhile. */
  refusal: string | null;
  change(players: number, changes?: Options): Promise<void>;
  /** Stores the options shown with this number of seats, or throws and changes nothing. */
  settleOn(players: number): Promise<void>;
}

/** The options that differ from their defaults for that number of seats. */
export function unusual(game: string, values: Options, players: number): Options {
  const usual = gameInfo(game)?.defaults[players] ?? {};
  const chosen = Object.entries(values).filter(
    ([name, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(usual[name]),
  );
  return Object.fromEntries(chosen);
}

/** The host may pass through a refused combination on the way to a good one. */
export function useSetup(module: GameModule, { session, table }: Sitting): Setup {
  const [draft, setDraft] = useState<Draft | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const latest = useRef<{ draft: Draft | null; sent: Promise<void> }>({
    draft: null,
    sent: Promise.resolve(),
  });
  const defaults = (players: number) => gameInfo(table.game)?.defaults[players] ?? {};
  const needs = (players: number) => gameInfo(table.game)?.needs[players] ?? {};
  const players = draft?.players ?? table.players;
  const options = draft
    ? { ...defaults(players), ...needs(players), ...draft.chosen }
    : table.options;

  function store({ players, chosen }: Draft): Promise<void> {
    return session.change("PATCH", "", { players, options: { ...needs(players), ...chosen } });
  }

  async function send(next: Draft) {
    const failure = await store(next).catch((error: Error) => error);
    const refused = isRefusal(failure, "bad_setup") ? failure.message : null;
    if (failure && !refused) complain(failure);
    if (latest.current.draft === next) {
      setRefusal(refused);
      if (!refused) setDraft(null);
    }
  }

  function drafted(count: number, changes: Options = {}): Draft {
    const followed = count === players ? {} : module.followSeats?.(options, players, count);
    const wanted = { ...unusual(table.game, options, players), ...followed, ...changes };
    return { players: count, chosen: unusual(table.game, wanted, count) };
  }

  function change(count: number, changes?: Options) {
    const next = drafted(count, changes);
    setDraft(next);
    // One at a time, so that the last choice is also the last to arrive.
    latest.current = { draft: next, sent: latest.current.sent.then(() => send(next)) };
    return latest.current.sent;
  }

  const settleOn = (count: number) => latest.current.sent.then(() => store(drafted(count)));
  return { players, options, refusal, change, settleOn };
}

interface SeatCountProps {
  game: GameOut;
  label?: string;
  value: number;
  onChange(players: number): void;
}

export function SeatCountField({ game, label = t("seat-count"), value, onChange }: SeatCountProps) {
  const { name, least, most, needs } = game;
  const counts = Array.from({ length: most - least + 1 }, (_, more) => least + more);
  return (
    <Choice
      label={label}
      help={Object.keys(needs).length > 0 && t(`game-${name}.needs`)}
      value={value}
      choices={counts.map((count) => ({ value: count, label: count }))}
      onChange={onChange}
    />
  );
}

/** Those who sit at a rated table have agreed to it as it stands. */
export function isFixed({ rated, seats }: Table): boolean {
  return rated && seats.length > 1;
}

export function Settings(props: { module: GameModule; lead: Sitting; setup: Setup }) {
  const { module, lead, setup } = props;
  const { session, table } = lead;
  const game = gameInfo(table.game);
  const patch = (body: TablePatch) => session.change("PATCH", "", body).catch(complain);
  return (
    <fieldset class="lobby-column set-up" disabled={!isHost(table) || isFixed(table)}>
      <section class="panel">
        <h2>{t("options")}</h2>
        {isFixed(table) ? (
          <p class="muted">{t("options.fixed")}</p>
        ) : (
          !isHost(table) && <p class="muted">{t("options.host-only")}</p>
        )}
        <module.OptionsForm
          options={setup.options}
          players={setup.players}
          needed={game?.needs[setup.players] ?? {}}
          onChange={(changes) => setup.change(setup.players, changes)}
        />
        {setup.refusal && (
          <p class="refusal" role="alert">
            {setup.refusal}
          </p>
        )}
      </section>
      <section class="panel">
        <h2>{t("menu-table")}</h2>
        {game && <SeatCountField game={game} value={setup.players} onChange={setup.change} />}
        <ClockField
          value={{ move_seconds: table.move_seconds, clock: table.clock }}
          onChange={patch}
        />
        {(table.rated || !table.undo || me.value?.member) && (
          <TermsFields value={table} joined={table.seats.length > 1} onChange={patch} />
        )}
        {!table.rated && (
          <Toggle
            label={t("shuffle")}
            help={t("shuffle.help")}
            value={table.shuffle}
            onChange={(shuffle) => patch({ shuffle })}
          />
        )}
        <Toggle
          label={t("listed")}
          help={t("listed.help")}
          value={table.listed}
          onChange={(listed) => patch({ listed })}
        />
      </section>
    </fieldset>
  );
}
