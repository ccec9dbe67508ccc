import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, flyPoints, narrow, type ScreenProps, Status, useNewEvents } from "../../ui";
import { Cities } from "./board/Cities";
import { Dock } from "./board/Dock";
import { Sheets } from "./board/Sheets";
import { Track } from "./board/Track";
import { Bar } from "./decisions/Bar";
import { ControlsContext, useNewControls } from "./decisions/controls";
import { Draft } from "./decisions/Draft";
import { useKeyboardFlow } from "./decisions/keyboard";
import { Tray } from "./decisions/Tray";
import { Herald, uncalledIn, useStaging } from "./herald/Herald";
import { newsFor } from "./herald/news";
import { type Event, isDraft, type View } from "./view";
import { t } from "./words";

/** Sends each change of score from the city to its shield. */
function useFlyingPoints({ scores }: View, events: Event[]): void {
  const before = useRef(scores);
  useNewEvents(events, () => {
    scores.forEach((score, seat) => {
      const change = score - (before.current[seat] ?? score);
      if (change !== 0) flyPoints(`[data-city="${seat}"] .plots`, seat, change);
    });
  });
  useLayoutEffect(() => {
    before.current = scores;
  });
}

const isEnding = (view: View) => view.last_round && !view.over;

/** A phone has no room for the deck on its table, so its count stands here. */
function Round({ view }: { view: View }) {
  const ending = isEnding(view);
  if (!narrow.value) {
    return (
      <Status>
        {t("round", view)} {ending && <b class="citadels-last-round">{t("last-round")}</b>}
      </Status>
    );
  }
  return (
    <Status>
      <span class={classes(ending && "citadels-last-round")} data-deck>
        {ending
          ? t("last-round")
          : `${t("round", view)} · ${t("deck-count", { count: view.deck })}`}
      </span>
    </Status>
  );
}

export function Screen(props: ScreenProps<View, Event>) {
  const controls = useNewControls(props);
  const staged = useStaging(props.events, props.replay);
  const { view } = controls;
  useKeyboardFlow(controls);
  useFlyingPoints(props.view, props.events);
  return (
    <ControlsContext.Provider value={controls}>
      <Round view={view} />
      <div
        class={classes("citadels", isDraft(view) && "drafting", isEnding(view) && "ending")}
        data-step={view.step}
      >
        <Track uncalled={uncalledIn(staged)} />
        <div class="citadels-middle">
          <Cities />
          {isDraft(view) && <Draft />}
          <Tray />
          {staged[0] && <Herald key={props.events.indexOf(staged[0])} event={staged[0]} />}
        </div>
        {!view.over && <Dock />}
        <Sheets />
      </div>
      <Bar news={props.replay || view.over ? [] : newsFor(view.seat, props.events)} />
    </ControlsContext.Provider>
  );
}
