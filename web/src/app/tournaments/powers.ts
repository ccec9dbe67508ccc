/** What an organiser or an entrant can do. A grave step asks first. */

import type { RankOut, TournamentOut, TournamentPatch } from "../../generated/wire";
import { paths, redirect } from "../router";
import { isRefusal, type Method, newKey, request } from "../server/api";
import { insist } from "../server/errands";
import { askYesOrNo } from "../shell/questions";
import { complain } from "../shell/toasts";
import type { Part } from "./Entering";
import { tournamentPath } from "./following";
import { t } from "./words";

export function isOrganiser({ organiser, you }: TournamentOut): boolean {
  return organiser !== null && organiser.person === you;
}

export function ownRank({ standings, you }: TournamentOut): RankOut | undefined {
  return standings.find(({ person }) => person === you);
}

export function gamesLeft({ rounds }: TournamentOut): number {
  return rounds.flat().filter(({ result }) => !result).length;
}

export async function startRound({ tournament, reload }: Part): Promise<void> {
  const key = newKey();
  await insist(() => request("POST", tournamentPath(tournament.id, "/rounds"), { key })).catch(
    (error) => {
      // Then it has just started by itself, or from another device.
      if (!isRefusal(error, "round_unfinished")) throw error;
    },
  );
  await reload();
}

export function amend(part: Part, body: TournamentPatch): Promise<void> {
  return send(part, "PATCH", "", body);
}

export async function withdraw(part: Part, rank: RankOut, bar = false): Promise<void> {
  const own = rank.person === part.tournament.you;
  const facts = { name: rank.name, begun: part.tournament.status !== "open" };
  if (await confirm(own ? "withdraw" : bar ? "bar" : "remove", facts)) {
    await send(part, "DELETE", `/entrants/${rank.person}?bar=${bar}`);
  }
}

export async function endEarly(part: Part): Promise<void> {
  if (await confirm("end-early")) await send(part, "POST", "/end");
}

export async function callOff({ tournament }: Part): Promise<void> {
  if (!(await confirm("call-off"))) return;
  await request("DELETE", tournamentPath(tournament.id)).then(() => redirect(paths.home), complain);
}

function send({ tournament, reload }: Part, method: Method, rest: string, body?: object) {
  return request(method, tournamentPath(tournament.id, rest), { body }).then(reload, complain);
}

function confirm(key: string, facts: object = {}): Promise<boolean> {
  return askYesOrNo({ title: t(`${key}.title`, facts), text: t(key, facts), yes: t(`${key}.yes`) });
}
