/** Pages are named in the address's fragment, which never reaches a server or its logs. */

import { computed, signal } from "@preact/signals";

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

export const route = computed(() => {
  const [path = "", query] = hash.value.replace(/^#\/?/, "").split("?");
  return { parts: path.split("/"), query: new URLSearchParams(query) };
});

export const paths = {
  home: "#/",
  credits: "#/credits",
  rules: (game: string) => `#/rules/${game}`,
  table: (id: string) => `#/t/${id}`,
  invite: (id: string, invite: string) => `#/t/${id}?${new URLSearchParams({ invite })}`,
  replay: (id: string) => `#/t/${id}/replay`,
  practice: (id: string) => `#/t/${id}/replay?learn=practice`,
  newTournament: "#/tournaments",
  tournament: (id: string, invite?: string) =>
    `#/tournaments/${id}${invite ? `?${new URLSearchParams({ invite })}` : ""}`,
  projector: (id: string) => `#/tournaments/${id}/projector`,
  account: "#/account",
  profile: (person: string) => `#/people/${person}`,
  ladder: (game = "") => `#/ladder/${game}`,
  /** Each of these two then leads to `next`. */
  signIn: (next = "#/") => `#/sign-in?${new URLSearchParams({ next })}`,
  becomeMember: (next = "#/") => `#/member?${new URLSearchParams({ next })}`,
  code: (code: string) => `#/sign-in?${new URLSearchParams({ code })}`,
};

export function go(path: string): void {
  location.hash = path;
}

/** Goes to a page, and leaves no trace of this one in the history. */
export function redirect(path: string): void {
  location.replace(path);
}

/** Goes on to the page that this one's address names as `next`, if that is one of ours. */
export function goNext(): void {
  const next = route.peek().query.get("next");
  redirect(next?.startsWith("#/") ? next : paths.home);
}
