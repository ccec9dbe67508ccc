import { GoldButton } from "../../ui/Button";
import { More } from "../../ui/Fields";
import type { GameModule } from "../../ui/game";
import { rich, t } from "../../ui/i18n";
import { gameTitle } from "../games";
import { useAction } from "../hooks";
import { hostName } from "../players";
import { paths } from "../router";
import { gameInfo, linkTo, me } from "../server/info";
import type { Sitting, Table } from "../server/session";
import { Cover } from "../shell/Cover";
import { AlertsToggle } from "../shell/Menu";
import { OwnNameField } from "../shell/NameField";
import { Page, useTitle } from "../shell/Page";
import { InviteLink, ShareLink } from "../shell/ShareLink";
import { useLooking } from "../table/attention";
import { Chat } from "../table/Chat";
import { Offline } from "../table/Notices";
import { isHost, takeSeat } from "../table/powers";
import { Exits } from "../table/TableMenu";
import { AddressWillChange } from "../table/TemporaryAddress";
import { Challenges } from "./Challenges";
import { paceOf } from "./ClockField";
import { Seats } from "./Seats";
import { isFixed, Settings, type Setup, useSetup } from "./Settings";
import { describeTerms } from "./Terms";

interface Props {
  module: GameModule;
  lead: Sitting;
  sittings: Sitting[];
  /** From the address, for a visitor who has yet to sit. */
  invite: string | null;
}

export function WaitingRoom({ module, lead, sittings, invite }: Props) {
  const { session, table } = lead;
  const setup = useSetup(module, lead);
  const seated = table.you !== null;
  const canSit = !seated && invite !== null && table.seats.length < table.players;
  const title = gameTitle(table.game);
  useTitle(t("waiting-room"), title);
  useLooking(table, 0);

  return (
    <Page
      title={title}
      game={table.game}
      options={setup.options}
      status={<span class="top-status">{t("waiting-room")}</span>}
      menu={(close) => <Exits sitting={lead} lead={lead} onClose={close} />}
      class="lobby"
    >
      {module.Art && <module.Art />}
      <div class="notices">
        <Offline session={session} />
      </div>
      <div class="lobby-columns">
        <div class="lobby-column">
          {canSit && <Join table={table} invite={invite} />}
          {seated && <AddressWillChange />}
          <Seats lead={lead} sittings={sittings} />
          {seated && <Challenges sitting={lead} />}
          {seated && table.invite && <Invite table={table} invite={table.invite} />}
        </div>
        <Settings module={module} lead={lead} setup={setup} />
        <div class="lobby-column">
          <Cover game={table.game} class="lobby-cover" />
          <section class="panel lobby-chat">
            <h2>{t("chat")}</h2>
            <Chat session={session} table={table} invite={canSit ? invite : null} />
          </section>
        </div>
      </div>
      {!canSit && (
        <div class="dock lobby-dock">
          {isHost(table) ? (
            <Start lead={lead} setup={setup} />
          ) : (
            <div class="action-bar action-bar-compact">
              <p class="action-say">{rich(waitingKey(table, invite), { host: hostName(table) })}</p>
            </div>
          )}
        </div>
      )}
    </Page>
  );
}

function waitingKey(table: Table, invite: string | null): string {
  if (table.you !== null) return "lobby-wait";
  return invite ? "lobby-full" : "lobby-watch";
}

/** Sitting takes a tap, so that a chat app's preview of the link takes no seat. */
function Join({ table, invite }: { table: Table; invite: string }) {
  const here = paths.invite(table.id, invite);
  const [busy, run] = useAction();
  return (
    <form
      class="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) run(() => takeSeat(table, invite));
      }}
    >
      <div class="row join-head">
        <Cover game={table.game} class="table-card-cover" />
        <p>{rich("join", { host: hostName(table), game: gameTitle(table.game) })}</p>
      </div>
      {(table.rated || !table.undo) && <p class="terms">{describeTerms(table)}</p>}
      {table.rated && !me.value?.member ? (
        <>
          <p class="muted">{t("rated.members-only")}</p>
          <a class="button button-gold" href={paths.becomeMember(here)}>
            {t("become-member")}
          </a>
        </>
      ) : (
        <>
          <OwnNameField seatsTaken={table.seats.length} />
          <GoldButton submit pending={busy}>
            {me.value?.member ? t("join.as", me.value) : t("join.yes")}
          </GoldButton>
        </>
      )}
      {(table.rated ? !me.value?.member : !me.value) && (
        <a class="button button-quiet muted" href={paths.signIn(here)}>
          {t("sign-in.already")}
        </a>
      )}
    </form>
  );
}

function Invite({ table, invite }: { table: Table; invite: string }) {
  const link = linkTo(paths.invite(table.id, invite));
  return (
    <section class="panel">
      <h2>{t("invite")}</h2>
      <InviteLink link={link} />
      <More title={t("spectator-link")}>
        <ShareLink link={linkTo(paths.table(table.id))} label={t("spectator-link")} />
      </More>
      {paceOf(table) === "days" && <AlertsToggle />}
    </section>
  );
}

function Start({ lead: { session, table }, setup }: { lead: Sitting; setup: Setup }) {
  const [busy, run] = useAction();
  const seated = table.seats.length;
  const least = gameInfo(table.game)?.least ?? 0;
  const free = table.players - seated;

  async function start() {
    if (isFixed(table)) await session.change("PATCH", "", { players: seated });
    else await setup.settleOn(seated);
    await session.change("POST", "/start");
  }

  const tooFew =
    seated < least && t(table.rated ? "start.too-few-members" : "start.too-few", { least });
  return (
    <div class="action-bar action-bar-compact">
      <p class="action-say">{setup.refusal || tooFew || t("start.say", { free })}</p>
      <div class="action-buttons">
        <GoldButton pending={busy} whyNot={tooFew} onClick={() => run(start)}>
          {free > 0 && !tooFew ? t("start.short-handed", { count: seated }) : t("start")}
        </GoldButton>
      </div>
    </div>
  );
}
