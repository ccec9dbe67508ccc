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
  seats: (seats: { table: string; token: string }[]) =>
    `#/seats?${new URLSearchParams(seats.map(({ table, token }) => [table, token]))}`,
};

export function go(path: string): void {
  location.hash = path;
}

/** Goes to a page, and leaves no trace of this one in the history. */
export function redirect(path: string): void {
  location.replace(path);
}
