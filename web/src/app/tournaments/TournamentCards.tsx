/** A person's tournaments, on the home page and in their profile. */

import type { TournamentSummaryOut, TournamentsOut } from "../../generated/wire";
import { More } from "../../ui/Fields";
import { Icon } from "../../ui/Icon";
import { language, t } from "../../ui/i18n";
import { gameTitle } from "../games";
import { useLoaded, useRefresh } from "../hooks";
import { paths } from "../router";
import { request } from "../server/api";
import { localTime, me } from "../server/info";
import { Cover } from "../shell/Cover";
import { Section } from "../shell/Page";

const REFRESH_SECONDS = 15;
const FRESH_MS = 12 * 3600 * 1000;

export function OwnTournaments() {
  const refresh = useRefresh(REFRESH_SECONDS);
  const { value } = useLoaded(
    async () => (me.value ? request<TournamentsOut>("GET", "api/tournaments") : undefined),
    [refresh, me.value?.id],
  );
  const all = value?.tournaments ?? [];
  const current = all.filter(({ ended_at: at }) => !at || Date.now() - localTime(at) < FRESH_MS);
  const past = all.filter((one) => !current.includes(one));
  if (all.length === 0) return null;
  return (
    <Section title={t("tournaments.yours")}>
      <TournamentCards tournaments={current} />
      {past.length > 0 && (
        <More title={t("tournaments.past", { count: past.length })}>
          <TournamentCards tournaments={past} />
        </More>
      )}
    </Section>
  );
}

export function TournamentCards({ tournaments }: { tournaments: TournamentSummaryOut[] }) {
  return (
    <ul class="table-cards">
      {tournaments.map((one, index) => (
        <li key={one.id ?? index}>
          <a class="table-card" href={one.id ? paths.tournament(one.id) : undefined}>
            <Cover game={one.game} class="table-card-cover" />
            <div class="table-card-text">
              <h3>
                <bdi>{one.name}</bdi>
              </h3>
              <p>{progressOf(one)}</p>
              <p class="muted">
                {[gameTitle(one.game), dateOf(one.ended_at)].filter(Boolean).join(" · ")}
              </p>
            </div>
            {one.status === "over" && one.place === 1 && <Icon name="trophy" size={28} />}
            {one.id && <Icon name="next" class="muted" />}
          </a>
        </li>
      ))}
    </ul>
  );
}

function progressOf(one: TournamentSummaryOut): string {
  if (one.status === "open") return t("tournament-card.open", one);
  const role = one.organising ? "organised" : "entered";
  const standing = t(`tournament-card.${one.place ? "placed" : role}`, one);
  if (one.status === "over") return standing;
  return `${t(one.league ? "under-way" : "tournament-card.round", one)} · ${standing}`;
}

function dateOf(seconds: number | null): string {
  if (seconds === null) return "";
  return new Date(seconds * 1000).toLocaleDateString(language.value, { dateStyle: "long" });
}
