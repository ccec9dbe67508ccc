/** What a reveal brought a seat: in figures beside each cause, or line by line in a sheet. */

import { type Player, Sheet, shortName } from "../../../ui";
import { Change, Count } from "../art/Pieces";
import type { RevealedSeat } from "../view";
import { t } from "../words";
import { type Entry, type Source, total } from "./entries";
import { nameOf } from "./names";

export function Tally({ entries, source }: { entries: Entry[]; source: Source }) {
  const own = entries.filter((entry) => entry.source === source);
  return (
    <span class="aztec-tally" data-source={source}>
      {(["artefact", "stone"] as const).map(
        (piece) =>
          own.some((entry) => entry.piece === piece) && (
            <Change key={piece} name={piece} by={total(own, piece)} />
          ),
      )}
    </span>
  );
}

interface Props {
  player: Player;
  players: Player[];
  result: RevealedSeat;
  entries: Entry[];
  onClose(): void;
}

export function Account({ player, players, result: { held, outcome }, entries, onClose }: Props) {
  const idleVote = !entries.some(({ source, piece }) => source === "vote" && piece === "stone");
  return (
    <Sheet title={t("account", { who: shortName(player) })} onClose={onClose}>
      <ul class="aztec-account">
        <li>
          {t("account-before")} <Count name="stone" count={held} />
        </li>
        {entries.map(({ source, reason, piece, by, rival, colour }, index) => {
          const key = colour ? "account-curse" : `account-${source}-${piece}-${reason}`;
          const other = players[rival ?? -1];
          const facts = { whom: other && nameOf(other), colour };
          return (
            <li key={index}>
              <span>
                <b>{t(colour ? `curse-${colour}` : key, facts)}</b>
                <small>{t(by === 0 ? "account-unpaid" : `${key}.why`, facts)}</small>
              </span>
              <Change name={piece} by={by} />
            </li>
          );
        })}
        {idleVote && (
          <li>
            <span>
              <b>{t("account-idle-vote")}</b>
              <small>{t("account-idle-vote.why", { outcome })}</small>
            </span>
            <Change name="stone" by={0} />
          </li>
        )}
        <li>
          {t("account-after")} <Count name="stone" count={held + total(entries, "stone")} />
        </li>
      </ul>
    </Sheet>
  );
}
