import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import {
  ActionBar,
  Button,
  GoldButton,
  narrow,
  Status,
  useKeyboardPlace,
  WithoutBar,
} from "../../ui";
import { SceneContext } from "../../ui/context";
import { inProse } from "./art/texts";
import { Almanac, type Page } from "./board/Almanac";
import { Board } from "./board/Board";
import { SeatSheet, Seats } from "./board/Seats";
import { useFlights } from "./board/useFlights";
import { Placement, Review } from "./decisions/Builders";
import { Draft } from "./decisions/Draft";
import { Bishop, Dismissal, OneUseCard } from "./decisions/Favours";
import { Idle } from "./decisions/Idle";
import { Market } from "./decisions/Market";
import type { DecisionProps } from "./decisions/parts";
import { usePicker } from "./decisions/picker";
import { stopsIn } from "./tour/stops";
import { type Tour, useTour } from "./tour/useTour";
import { PLACES, type Table } from "./view";
import { t } from "./words";
import { Workshop } from "./workshop/Workshop";

/** By step: the decisions made on the board itself, and those made in a window over it. */
const ON_THE_BOARD: Record<string, ComponentType<DecisionProps>> = {
  review: Review,
  place: Placement,
  place_free: Placement,
};
const IN_A_WINDOW: Record<string, ComponentType<DecisionProps>> = {
  fire: Dismissal,
  bishop: Bishop,
  thomas: OneUseCard,
  exemption: OneUseCard,
  market: Market,
  build: Workshop,
};
const SHOWN_IN_A_REVIEW = ["fire", "market", "build"];

export function Screen(table: Table) {
  const { view, players, prompt, events, replay, standing, suggestion } = table;
  const tour = useTour(table);
  const picker = usePicker(tour.stop ? { ...table, prompt: null } : table);
  const [openSeat, setOpenSeat] = useState<number | null>(null);
  const [page, setPage] = useState<Page | null>(null);
  useFlights(table);
  useKeyboardPlace(prompt && (tour.stop ? "tour" : prompt.id), [".pil-stage button.pil-open"]);

  // A window that was put aside comes back with the next decision.
  const moment = `${view.round} ${view.step} ${prompt?.id}`;
  const [asideAt, setAsideAt] = useState<string | null>(null);
  const aside = asideAt === moment;
  const props: DecisionProps = {
    table,
    picker,
    aside,
    setAside: (put) => setAsideAt(put ? moment : null),
  };

  const windowed = prompt && IN_A_WINDOW[view.step];
  const Decision = windowed || (prompt && ON_THE_BOARD[view.step]);
  const reviewed = suggestion?.kind === "review";
  const Reviewed = reviewed && SHOWN_IN_A_REVIEW.includes(view.step) && IN_A_WINDOW[view.step];
  const drafting = view.step === "draft";
  const covered = !tour.stop && !aside && (drafting || Boolean(windowed || Reviewed));
  const lastStop =
    replay && !reviewed && view.phase === 3 && !view.over && stopsIn(events, 0).at(-1);
  const replayed = lastStop && lastStop.end === events.length ? lastStop : null;
  const { round, phase, figures } = tour.view;

  return (
    <SceneContext.Provider value={{ view: tour.view, players }}>
      <Status>
        {t(narrow.value ? "status.short" : "status", { round, phase, rounds: figures.rounds })}
      </Status>
      <Seats onOpen={setOpenSeat} />
      <div class="pil-stage" data-step={tour.stop ? "tour" : view.step}>
        <div class="pil-ground" inert={covered}>
          <Board picker={picker} stop={tour.stop ?? replayed} onRead={setPage} />
        </div>
        {tour.stop ? (
          <TourBar tour={tour} awaited={prompt !== null} />
        ) : drafting ? (
          <Draft {...props} onSeeComing={() => setPage("craftsmen")} />
        ) : Decision ? (
          <Decision {...props} />
        ) : (
          <Idle table={table} />
        )}
        {Reviewed && (
          <WithoutBar>
            <Reviewed {...props} />
          </WithoutBar>
        )}
      </div>
      {openSeat !== null && <SeatSheet seat={openSeat} onClose={() => setOpenSeat(null)} />}
      {page && <Almanac page={page} standing={standing} onTurn={setPage} />}
    </SceneContext.Provider>
  );
}

/** `awaited` tells that a decision of the viewer's is ready behind the walk. */
function TourBar({ tour, awaited }: { tour: Tour; awaited: boolean }) {
  const place = tour.stop?.place;
  const rank = place && PLACES.indexOf(place) + 1;
  const facts = { ...inProse(tour.view.figures), rank, places: PLACES.length };
  const Skip = awaited ? GoldButton : Button;
  return (
    <ActionBar
      compact
      say={
        <>
          <b>{t(`place-${place}`)}.</b>{" "}
          {t(narrow.value ? "say-tour" : `rules-places.${place}`, facts)}
        </>
      }
    >
      <Button icon="next" label={t("next-place")} onClick={tour.next} />
      <Skip class="pil-skip" onClick={tour.skip}>
        {t(awaited ? "to-my-turn" : "skip-tour")}
      </Skip>
    </ActionBar>
  );
}
