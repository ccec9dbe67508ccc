/** Who is on this device. The proof is a cookie, which no script can read. */

import type { PersonOut } from "../../generated/wire";
import { t } from "../../ui/i18n";
import { playerName } from "../device/preferences";
import { newKey, request } from "../server/api";
import { insist } from "../server/errands";
import { loadMe, me } from "../server/info";

/** Makes a guest of whoever is nobody yet. A guest who has typed another name is renamed. */
export async function ensurePerson(name: string): Promise<PersonOut> {
  const shown = me.peek();
  const key = newKey();
  const person = await inOneTab(() => insist(async () => (await loadMe()) ?? makeGuest(name, key)));
  if (person.member || person.id !== shown?.id || name === shown.name) return person;
  await insist(() => rename(name));
  return { ...person, name };
}

async function makeGuest(name: string, key: string): Promise<PersonOut> {
  await request("POST", "api/people", { body: { name }, key });
  const guest = await loadMe();
  if (!guest) throw new Error(t("cookies-needed"));
  return guest;
}

/** Tabs that open together must not each make a guest. Plain HTTP has no locks. */
function inOneTab<T>(work: () => Promise<T>): Promise<T> {
  return navigator.locks ? navigator.locks.request("tablee-person", work) : work();
}

export async function rename(name: string): Promise<void> {
  await request("PATCH", "api/me", { body: { name } });
  await loadMe();
}

/** The name field follows the person, unless their name is one that the page made up. */
export function followName(): void {
  let before: PersonOut | null = null;
  me.subscribe((person) => {
    if (person && !isMadeUp(person.name)) playerName.value = person.name;
    else if (before && before.id !== person?.id) playerName.value = "";
    before = person;
  });
}

function isMadeUp(name: string): boolean {
  return name === t("default-name", { number: Number(/\d+/.exec(name)?.[0] ?? 0) });
}
