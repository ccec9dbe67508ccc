import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PlayerOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { Emblem } from "../../ui/Emblem";
import { More, Toggle } from "../../ui/Fields";
import type { GameModule, Standing } from "../../ui/game";
import { Icon } from "../../ui/Icon";
import { t, wordsFor } from "../../ui/i18n";
import { describeTerms } from "../lobby/Terms";
import { LostSeat } from "../pages/Rescue";
import { SeatName } from "../person/PersonName";
import { colourOf } from "../players";
import { paths } from "../router";
import { linkTo } from "../server/info";
import type { Sitting } from "../server/session";
import { levelName } from "../shell/levels";
import { MenuItem } from "../shell/Menu";
import { ShareLink } from "../shell/ShareLink";
import { complain } from "../shell/toasts";
import {
  closeTable,
  handToBot,
  hasPowers,
  isAbsent,
  isHost,
  isRefereed,
  leaveTable,
  ownSeat,
  resign,
} from "./powers";

interface Props {
  module: GameModule;
  sitting: Sitting;
  lead: Sitting;
  sittings: Sitting[];
  standing: Standing;
  onPass(to: Sitting): void;
  onClose(): void;
}

export function TableMenu({ module, sitting, lead, sittings, standing, onPass, onClose }: Props) {
  const { table } = sitting;
  const playing = table.status === "playing" && table.you !== null;
  const hosting = playing && isHost(lead.table);
  const words = wordsFor(table.game);

  return (
    <>
      {standing.offered.length > 0 && <h3 class="menu-heading">{t("standing-answers")}</h3>}
      {standing.offered.map((move) => (
        <Toggle
          key={move}
          label={words.t(`standing-${move.replaceAll(" ", "-")}`)}
          value={standing.chosen.includes(move)}
          onChange={(on) => standing.set(move, on)}
        />
      ))}

      <h3 class="menu-heading">{t("menu-table")}</h3>
      {table.tournament && (
        <a class="menu-item" href={paths.tournament(table.tournament)}>
          <Icon name="trophy" size={20} /> {t("tournaments.see")}
        </a>
      )}
      <More title={t("players")}>
        {table.seats.map((player) => {
          const here = sittings.find((other) => other.table.you === player.id);
          return (
            <SeatRow key={player.id} player={player}>
              {here && here !== sitting && (
                <Button onClick={afterClosing(onClose, () => onPass(here))}>
                  {t("pass-device")}
                </Button>
              )}
              {playing &&
                !table.clock &&
                !isRefereed(table) &&
                !here &&
                !player.bot &&
                !player.stand_in && (
                  <Button
                    whyNot={!hosting && !isAbsent(player) && t("hand-to-bot.why-not")}
                    onClick={() => handToBot(lead.session, player)}
                  >
                    {t("hand-to-bot.yes")}
                  </Button>
                )}
            </SeatRow>
          );
        })}
      </More>
      <More title={t("options")}>
        <p class="field">{describeTerms(table)}</p>
        <fieldset class="set-up" disabled>
          <module.OptionsForm
            options={table.options}
            players={table.players}
            needed={{}}
            onChange={() => {}}
          />
        </fieldset>
      </More>
      <More title={t("spectator-link")}>
        <ShareLink link={linkTo(paths.table(table.id))} label={t("spectator-link")} />
      </More>
      {hosting && (
        <Toggle
          label={t("listed")}
          value={table.listed}
          onChange={(listed) => lead.session.change("PATCH", "", { listed }).catch(complain)}
        />
      )}
      <Exits sitting={sitting} lead={lead} onClose={onClose} />
    </>
  );
}

/** The menu makes way for what its item does. */
function afterClosing(close: () => void, action: () => void) {
  return () => {
    close();
    action();
  };
}

/** The menu's items for leaving a table and closing it, or for finding one's seat again. */
export function Exits({ sitting, lead, onClose }: Pick<Props, "sitting" | "lead" | "onClose">) {
  const { session, table } = sitting;
  const [lost, setLost] = useState(false);
  const sharing = table.yours.length > 1;
  if (table.status === "over") return null;
  if (table.you === null) {
    return (
      <>
        <MenuItem icon="person" onClick={() => setLost(true)}>
          {t("lost-seat")}
        </MenuItem>
        {lost && <LostSeat table={table} onClose={() => setLost(false)} />}
      </>
    );
  }
  return (
    <>
      {table.status === "playing" && !ownSeat(table)?.left ? (
        <MenuItem
          icon="leave"
          onClick={afterClosing(onClose, () => resign(session, table, sharing))}
        >
          {sharing ? t("resign.for", { name: ownSeat(table)?.name }) : t("resign.yes")}
        </MenuItem>
      ) : (
        <MenuItem icon="leave" onClick={afterClosing(onClose, () => leaveTable(session, table))}>
          {t("leave-table")}
        </MenuItem>
      )}
      {(table.status === "open" ? isHost : hasPowers)(lead.table) && (
        <MenuItem icon="lock" onClick={afterClosing(onClose, () => closeTable(lead.session))}>
          {t("close-table.yes")}
        </MenuItem>
      )}
    </>
  );
}

function SeatRow({ player, children }: { player: PlayerOut; children: ComponentChildren }) {
  return (
    <div class="seat-row">
      <Emblem colour={colourOf(player)} size={28} />
      <span class="seat-name">
        <SeatName player={player} />
        <small class="muted">{roleOf(player)}</small>
      </span>
      <div class="row">{children}</div>
    </div>
  );
}

function roleOf(player: PlayerOut): string {
  if (player.forfeit) return t(`forfeit-${player.forfeit}`);
  if (player.stand_in) return t("role-stand-in");
  if (player.bot) return levelName(player.bot);
  return player.host ? t("role-host") : "";
}
