/** Shows the round under way or, until the player has read it, the last reveal. */

import { useEffect, useState } from "preact/hooks";
import { Status, Tool } from "../../ui";
import { Notebook } from "./board/Notebook";
import { Round } from "./board/Round";
import { Steps } from "./board/Steps";
import { useAutomaticDiscard } from "./decisions/discarding";
import { Revelation } from "./reveal/Revelation";
import { type Table, type View, withSecrets } from "./view";
import { t } from "./words";

/** Whether nothing has happened to the viewer since the last reveal. */
export function justRevealed(view: View): boolean {
  if (view.reveals.length === 0 || view.step === "vote") return false;
  return view.step !== "take" || !view.chosen.includes(view.seat ?? -1);
}

export function Screen(props: Table) {
  const { replay, revealed, suggestion, moments } = props;
  const view = revealed ? withSecrets(props.view, revealed) : props.view;
  const table = { ...props, view };
  const latest = view.reveals.length;
  // A player who comes back to the table is shown the reveal that they missed.
  const passerBy = view.seat === null && !moments.onWatched;
  const [read, setRead] = useState(view.over || passerBy ? latest : moments.watched);
  const [reopened, setReopened] = useState<number | null>(null);
  const [notebook, setNotebook] = useState(false);
  useAutomaticDiscard(table);

  // A replay shows it until somebody takes jewels again. Advice is always about the round itself.
  const unread = replay ? view.step !== "take" || view.chosen.length === 0 : read < latest;
  const round = reopened ?? (unread && !suggestion && justRevealed(view) ? latest : 0);
  const reveal = view.reveals[round - 1];

  function close() {
    if (round === latest) setRead(latest);
    if (round === latest) moments.onWatched?.();
    setReopened(null);
  }

  // Whoever asks for a hint has moved on from the reveal.
  useEffect(() => {
    if (suggestion?.kind !== "hint") return;
    setRead(latest);
    setReopened(null);
  }, [suggestion]);

  const notes = <Tool icon="layers" name={t("notebook")} onClick={() => setNotebook(true)} />;
  return (
    <>
      <Status>
        <Steps view={view} round={reveal ? round : view.round} revealing={Boolean(reveal)} />
      </Status>
      {reveal ? (
        <Revelation
          key={round}
          {...{ table, round, reveal }}
          tools={notes}
          onClose={replay && !reopened ? undefined : close}
        />
      ) : (
        <Round table={table} tools={notes} />
      )}
      {notebook && (
        <Notebook
          table={table}
          onWatch={(past) => {
            setReopened(past);
            setNotebook(false);
          }}
          onClose={() => setNotebook(false)}
        />
      )}
    </>
  );
}
