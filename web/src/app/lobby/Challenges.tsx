/** Asking someone to the table, with no link to send. */

import { useState } from "preact/hooks";
import type { OpponentsOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { useAction, useLoaded } from "../hooks";
import { PersonName } from "../person/PersonName";
import { request, tablePath } from "../server/api";
import type { Sitting } from "../server/session";

const FIRST_SHOWN = 4;

export async function fetchOpponents() {
  return (await request<OpponentsOut>("GET", "api/me/opponents")).people;
}

export function challenge(table: string, person: string): Promise<unknown> {
  return request("POST", tablePath(table, "/challenges"), { body: { person } });
}

/** Declines a challenge, or withdraws it. */
export function dropChallenge(table: string, person: string): Promise<unknown> {
  return request("DELETE", tablePath(table, `/challenges/${person}`));
}

export function Challenges({ sitting: { session, table } }: { sitting: Sitting }) {
  const { value: opponents = [] } = useLoaded(fetchOpponents, []);
  const [all, setAll] = useState(false);
  const free = opponents.filter(
    ({ id, member }) =>
      (member || !table.rated) && !table.seats.some(({ person }) => person === id),
  );
  const isAsked = (id: string) => table.challenged.some(({ person }) => person === id);
  const shown = free.filter(({ id }, place) => all || place < FIRST_SHOWN || isAsked(id));
  if (shown.length === 0 || table.seats.length === table.players) return null;
  return (
    <section class="panel challenges">
      <h2>{t("challenge.title")}</h2>
      <p class="muted">{t("challenge.help")}</p>
      {shown.map(({ id, name, member, games }) => (
        <div key={id} class="seat-row">
          <span class="seat-name">
            <PersonName name={name} member={member} />
            <small class="muted">
              {isAsked(id) ? t("challenge.sent") : t("games-together", { count: games })}
            </small>
          </span>
          <Asking
            asked={isAsked(id)}
            send={async () => {
              await (isAsked(id) ? dropChallenge : challenge)(table.id, id);
              await session.refresh(true);
            }}
          />
        </div>
      ))}
      {shown.length < free.length && (
        <Button look="quiet" icon="down" onClick={() => setAll(true)}>
          {t("show-more")}
        </Button>
      )}
    </section>
  );
}

function Asking({ asked, send }: { asked: boolean; send(): Promise<void> }) {
  const [busy, run] = useAction();
  return (
    <Button look={asked ? "plain" : "light"} pending={busy} onClick={() => run(send)}>
      {t(asked ? "challenge.withdraw" : "challenge")}
    </Button>
  );
}
