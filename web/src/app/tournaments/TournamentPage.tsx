import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TournamentOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { More } from "../../ui/Fields";
import { Icon } from "../../ui/Icon";
import { narrow } from "../../ui/media";
import { go, paths } from "../router";
import { isRefusal } from "../server/api";
import { linkTo } from "../server/info";
import { MenuItem } from "../shell/Menu";
import { Loading, Page, Problem, useTitle } from "../shell/Page";
import { InviteLink, ShareLink } from "../shell/ShareLink";
import { Notice } from "../table/Notices";
import { Dock } from "./Dock";
import { About, inviteLink, Join, optionsOf, type Part } from "./Entering";
import { EntrantSheet } from "./EntrantSheet";
import { tournamentPath, useSummons, useTournament } from "./following";
import { Bracket, type Edit, Rounds } from "./Games";
import { Organising, PlayToo } from "./Organising";
import { isOrganiser, ownRank, withdraw } from "./powers";
import { ResultSheet } from "./ResultSheet";
import { Entrants, Podium, Standings, TieBreaks } from "./Standings";
import { progressOf, t, usesDecimalComma } from "./words";

const TABS = ["games", "standings", "about"] as const;

export function TournamentPage({ id, invite }: { id: string; invite: string | null }) {
  const { tournament, error, reload } = useTournament(id);
  const [entrant, setEntrant] = useState<string | null>(null);
  const [edited, setEdited] = useState<{ round: number; number: number } | null>(null);
  useSummons(tournament);
  useTitle(tournament?.name);
  if (isRefusal(error, "no_such_tournament", "damaged_tournament")) {
    return <Problem message={error.message} />;
  }
  if (!tournament) return <Loading offline={Boolean(error)} />;

  const part = { tournament, reload };
  const own = ownRank(tournament);
  const invited = invite !== null && !own && !isOrganiser(tournament);
  const joining = invited && tournament.entries_open;
  const rank = tournament.standings.find(({ person }) => person === entrant);
  const game = edited && tournament.rounds[edited.round]?.find((g) => g.number === edited.number);
  const edit: Edit = (round, number) => setEdited({ round, number });
  const menu = (close: () => void) => (
    <>
      <MenuItem icon="fit" onClick={() => go(paths.projector(id))}>
        {t("projector")}
      </MenuItem>
      {own && own.out !== "withdrew" && tournament.status !== "over" && (
        <MenuItem
          icon="leave"
          onClick={() => {
            close();
            withdraw(part, own);
          }}
        >
          {t("withdraw.yes")}
        </MenuItem>
      )}
    </>
  );

  return (
    <Page
      title={tournament.name}
      status={<span class="top-status">{progressOf(tournament)}</span>}
      game={tournament.game}
      options={optionsOf(tournament)}
      menu={menu}
      class="lobby"
    >
      <div class="notices">
        {error && <Notice name="offline" icon="warning" text={t("offline")} />}
      </div>
      <div class="tournament">
        {joining && <Join {...part} invite={invite} />}
        {invited && tournament.status === "playing" && !joining && (
          <p class="panel">{t("enter.closed")}</p>
        )}
        {tournament.rounds.length === 0 ? (
          <Gathering {...part} onOpen={setEntrant} />
        ) : (
          <Playing
            {...part}
            onOpen={setEntrant}
            onEdit={isOrganiser(tournament) ? edit : undefined}
          />
        )}
      </div>
      {tournament.status !== "over" && !joining && <Dock {...part} />}
      {rank && <EntrantSheet {...part} rank={rank} onClose={() => setEntrant(null)} />}
      {edited && game && (
        <ResultSheet {...part} round={edited.round} game={game} onClose={() => setEdited(null)} />
      )}
    </Page>
  );
}

interface Props extends Part {
  onOpen(person: string): void;
  onEdit?: Edit | undefined;
}

function Gathering({ onOpen, ...part }: Props) {
  const { tournament } = part;
  const count = tournament.standings.length;
  return (
    <div class="tournament-columns">
      <div class="stack">
        {isOrganiser(tournament) && <Sharing tournament={tournament} />}
        <Panel title={t("entrants")} count={count}>
          {count === 0 && <p class="muted">{t("entrants.none")}</p>}
          <Entrants tournament={tournament} onOpen={onOpen} />
          <PlayToo {...part} />
        </Panel>
      </div>
      <div class="stack">
        <Arrangements {...part} />
        {!isOrganiser(tournament) && <Sharing tournament={tournament} />}
      </div>
    </div>
  );
}

function Playing({ onOpen, onEdit, ...part }: Props) {
  const { tournament } = part;
  const { status, knockout_from: from } = tournament;
  const [chosen, setChosen] = useState<(typeof TABS)[number] | null>(null);
  const tab = chosen ?? (status === "over" ? "standings" : "games");
  const shows = (name: typeof tab) => !narrow.value || tab === name;
  return (
    <>
      {status === "over" && <Afterwards tournament={tournament} />}
      <div class="row tournament-tabs narrow-only">
        {TABS.map((name) => (
          <Button key={name} pressed={tab === name} onClick={() => setChosen(name)}>
            {t(`tab.${name}`)}
          </Button>
        ))}
      </div>
      <div class="tournament-columns">
        <div class="stack">
          {shows("games") && from !== null && (
            <Panel title={t("bracket")}>
              <Bracket tournament={tournament} onEdit={onEdit} />
            </Panel>
          )}
          {shows("games") && from !== 0 && (
            <Panel title={t(from === null ? "tab.games" : "games.swiss")}>
              <Rounds tournament={tournament} onEdit={onEdit} />
            </Panel>
          )}
          {shows("about") && (
            <div class="tournament-more">
              <Arrangements {...part} />
              <Sharing tournament={tournament} />
            </div>
          )}
        </div>
        {shows("standings") && (
          <Panel title={t("tab.standings")}>
            <Standings tournament={tournament} onOpen={onOpen} />
            <TieBreaks tournament={tournament} />
          </Panel>
        )}
      </div>
    </>
  );
}

function Afterwards({ tournament }: { tournament: TournamentOut }) {
  // The podium has come above whatever was being read.
  useEffect(() => void scrollTo(0, 0), []);
  const separator = usesDecimalComma() ? "?separator=semicolon" : "";
  const download = (file: string, label: string) => (
    <a class="button button-plain" href={tournamentPath(tournament.id, file)} download>
      <Icon name="download" /> {label}
    </a>
  );
  return (
    <section class="stack tournament-end">
      <Podium tournament={tournament} />
      <div class="row tournament-buttons">
        {download(`/standings.csv${separator}`, t("download.standings"))}
        {download("/records.zip", t("download.records"))}
      </div>
    </section>
  );
}

function Arrangements(part: Part) {
  const { tournament } = part;
  return (
    <>
      {isOrganiser(tournament) && tournament.status !== "over" && (
        <Panel title={t("organising")}>
          <Organising {...part} />
        </Panel>
      )}
      <Panel title={t("about")}>
        <About tournament={tournament} />
      </Panel>
    </>
  );
}

function Sharing({ tournament }: { tournament: TournamentOut }) {
  const link = inviteLink(tournament);
  return (
    <Panel title={t(link ? "invite" : "share")}>
      {link && <InviteLink link={link} />}
      <More title={t("spectator-link")}>
        <ShareLink link={linkTo(paths.tournament(tournament.id))} label={t("spectator-link")} />
      </More>
      <a class="menu-item" href={paths.projector(tournament.id)}>
        <Icon name="fit" size={20} /> {t("projector")}
      </a>
    </Panel>
  );
}

function Panel(props: { title: string; count?: number; children: ComponentChildren }) {
  const { title, count, children } = props;
  return (
    <section class="panel">
      <h2>
        {title} {count ? <small class="muted">{count}</small> : null}
      </h2>
      {children}
    </section>
  );
}
