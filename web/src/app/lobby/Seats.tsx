/** Who sits in the waiting room, and the free seats. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { PlayerOut, SeatPatch } from "../../generated/wire";
import { Button, GoldButton } from "../../ui/Button";
import { COLOURS, Emblem } from "../../ui/Emblem";
import { Choice } from "../../ui/Fields";
import { t } from "../../ui/i18n";
import { focusFirst, GOLD_BUTTON } from "../../ui/keyboard";
import { Sheet } from "../../ui/Sheet";
import { usualLevel } from "../home/opening";
import { useAction } from "../hooks";
import { rename as renamePerson } from "../person/me";
import { SeatName } from "../person/PersonName";
import { colourOf, nameOf, nameOrDefault } from "../players";
import { make } from "../server/errands";
import { me } from "../server/info";
import type { Sitting } from "../server/session";
import { LevelField } from "../shell/LevelField";
import { levelName } from "../shell/levels";
import { NameField } from "../shell/NameField";
import { complain, toast } from "../shell/toasts";
import { hasPowers, leaveTable, seatCompanion } from "../table/powers";
import { ratingText, useRatings } from "../table/ratings";

interface Props {
  lead: Sitting;
  sittings: Sitting[];
}

export function Seats({ lead, sittings }: Props) {
  const { session, table } = lead;
  const [edited, setEdited] = useState<number | "companion" | null>(null);
  const [busy, run] = useAction();
  const hosting = hasPowers(table);
  const ratings = useRatings(table);
  const free = table.players - table.seats.length;
  const sittingOf = ({ id }: PlayerOut) => sittings.find(({ table }) => table.you === id);
  const editedPlayer = table.seats.find(({ id }) => id === edited);

  async function addBot() {
    const body = { bot: usualLevel() };
    await make({ table: table.id, path: "/seats", player: session.player, body });
    await session.refresh();
  }

  // The button that was pressed moves down the list, or goes with the last free seat.
  const adding = useRef(false);
  adding.current ||= busy;
  useEffect(() => {
    if (!adding.current || document.activeElement !== document.body) return;
    focusFirst(".add-bot", GOLD_BUTTON);
    adding.current = busy;
  }, [free]);

  function moveUp(place: number) {
    const order = table.seats.map(({ id }) => id);
    order.splice(place - 1, 0, ...order.splice(place, 1));
    session.change("PATCH", "", { order }).catch(complain);
  }

  function role(player: PlayerOut): string {
    const rating = ratings.find((each) => each.player === player.id);
    const roles = [
      rating && ratingText(rating.before, rating.provisional),
      player.bot && levelName(player.bot),
      player.host && t("role-host"),
      sittingOf(player) && t(sittings.length > 1 ? "role-here" : "you"),
    ];
    return roles.filter(Boolean).join(" · ");
  }

  return (
    <section class="panel">
      <h2>
        {t("players")}{" "}
        <small class="muted">
          {table.seats.length}/{table.players}
        </small>
      </h2>
      <ol class="seats">
        {table.seats.map((player, place) => (
          <li key={player.id} class="seat-row">
            {!table.shuffle && <b class="muted">{place + 1}</b>}
            <Emblem colour={colourOf(player)} size={36} />
            <span class="seat-name">
              <SeatName player={player} />
              <small class="muted">{role(player)}</small>
            </span>
            {hosting && !table.shuffle && place > 0 && (
              <Button
                icon="up"
                label={t("move-up", { name: nameOf(player) })}
                onClick={() => moveUp(place)}
              />
            )}
            {(hosting || sittingOf(player)) && (
              <Button
                icon="edit"
                label={t("edit-seat", { name: nameOf(player) })}
                onClick={() => setEdited(player.id)}
              />
            )}
          </li>
        ))}
        {Array.from({ length: free }, (_, index) => (
          <li key={`free-${index}`} class="seat-row">
            <span class="seat-free" />
            <span class="seat-name muted">{t("free-seat")}</span>
            {hosting && index === 0 && (
              <Button icon="bot" class="add-bot" pending={busy} onClick={() => run(addBot)}>
                {t("add-bot")}
              </Button>
            )}
          </li>
        ))}
      </ol>
      {table.invite && free > 0 && !table.rated && (
        <Button look="quiet" icon="device" onClick={() => setEdited("companion")}>
          {t("add-companion")}
        </Button>
      )}
      {edited === "companion" && <Companion lead={lead} onClose={() => setEdited(null)} />}
      {editedPlayer && (
        <SeatEditor
          player={editedPlayer}
          own={sittingOf(editedPlayer)}
          lead={lead}
          onClose={() => setEdited(null)}
        />
      )}
    </section>
  );
}

/** Seats one more person who plays on this same device. */
function Companion({ lead: { table }, onClose }: { lead: Sitting; onClose(): void }) {
  const [name, setName] = useState("");
  const [busy, run] = useAction();
  return (
    <Sheet title={t("add-companion.title")} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) run(() => seatCompanion(table, name).then(onClose));
        }}
      >
        <p class="muted">{t("add-companion.help")}</p>
        <NameField
          label={t("add-companion.name")}
          value={name}
          placeholder={nameOrDefault("", table.seats.length)}
          onInput={setName}
        />
        <GoldButton submit pending={busy}>
          {t("add-companion.yes")}
        </GoldButton>
      </form>
    </Sheet>
  );
}

interface EditorProps {
  player: PlayerOut;
  /** The player's sitting, if this device holds the seat. */
  own: Sitting | undefined;
  lead: Sitting;
  onClose(): void;
}

function SeatEditor({ player, own, lead, onClose }: EditorProps) {
  const { session, table } = own ?? lead;
  const [typed, setName] = useState<string | null>(null);
  const name = typed ?? player.name;
  const address = `/seats/${player.id}`;
  const patch = (body: SeatPatch) => session.change("PATCH", address, body);
  const colours = COLOURS.filter(
    (colour) => !table.seats.some((other) => other.colour === colour && other.id !== player.id),
  );

  async function rename() {
    if (!name.trim() || name === player.name) return;
    await patch({ name });
    if (own && player.person === me.peek()?.id) await renamePerson(name);
  }

  function finish(event: Event) {
    event.preventDefault();
    rename().then(onClose, complain);
  }

  function close() {
    rename().catch(complain);
    onClose();
  }

  async function remove() {
    await session.change("DELETE", address);
    if (!player.bot) toast(t("remove-seat.done", { name: player.name }));
  }

  const footer = (
    <>
      <Button
        look="danger"
        onClick={() => (own ? leaveTable(session, table) : remove().catch(complain))}
      >
        {t(own ? "leave-table" : "remove-seat")}
      </Button>
      <GoldButton onClick={finish}>{t("done")}</GoldButton>
    </>
  );
  return (
    <Sheet title={nameOf(player)} onClose={close} footer={footer}>
      <form onSubmit={finish}>
        {own && !player.member && <NameField value={name} onInput={setName} />}
        {player.bot && (
          <LevelField
            label={t("bot-level")}
            value={player.bot}
            onChange={(bot) => patch({ bot }).catch(complain)}
          />
        )}
        {(own || player.bot) && (
          <Choice
            label={t("colour")}
            value={player.colour}
            choices={colours.map((colour) => ({
              value: colour,
              label: (
                <Emblem
                  colour={COLOURS.indexOf(colour)}
                  size={30}
                  label={t(`seat-colour-${colour}`)}
                />
              ),
            }))}
            onChange={(colour) => patch({ colour }).catch(complain)}
          />
        )}
      </form>
    </Sheet>
  );
}
