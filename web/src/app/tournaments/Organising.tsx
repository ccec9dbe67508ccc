import { Button } from "../../ui/Button";
import { useAction } from "../hooks";
import { gameInfo } from "../server/info";
import { enter, type Part } from "./Entering";
import { AutomaticField, SwissFields } from "./PlanFields";
import { amend, callOff, endEarly, gamesLeft, isOrganiser, ownRank } from "./powers";
import { t } from "./words";

/** The organiser's settings. */
export function Organising(part: Part) {
  const { tournament } = part;
  const { system, league, status, planned, top, rounds, game } = tournament;
  return (
    <>
      {system === "swiss" && tournament.knockout_from === null && (
        <SwissFields
          rounds={planned}
          top={top}
          least={gameInfo(game)?.least ?? 2}
          played={rounds.length}
          onChange={(changes) => amend(part, changes)}
        />
      )}
      {!league && (
        <AutomaticField
          value={tournament.automatic}
          onChange={(automatic) => amend(part, { automatic })}
        />
      )}
      <div class="row tournament-buttons">
        {status !== "open" && <PlayToo {...part} />}
        {status === "open" ? (
          <Button onClick={() => callOff(part)}>{t("call-off.yes")}</Button>
        ) : (
          !league && (
            <Button
              whyNot={gamesLeft(tournament) > 0 && t("end-early.why-not")}
              onClick={() => endEarly(part)}
            >
              {t("end-early.yes")}
            </Button>
          )
        )}
      </div>
    </>
  );
}

export function PlayToo(part: Part) {
  const { tournament } = part;
  const [busy, run] = useAction();
  if (!isOrganiser(tournament) || !tournament.entries_open || ownRank(tournament)) return null;
  return (
    <Button look="light" pending={busy} onClick={() => run(() => enter(part, null))}>
      {t("organising.play")}
    </Button>
  );
}
