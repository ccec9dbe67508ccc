import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, flyPoints, narrow, type ScreenProps, Status, useNewEvents } from "../../ui";
import { Bar } from "./table/Bar";
import { Cities } from "./table/Cities";
import { ControlsContext, useNewControls } from "./table/controls";
import { Dock } from "./table/Dock";
import { Draft } from "./table/Draft";
import { Herald, uncalledIn, useStaging } from "./table/Herald";
import { useKeyboardFlow } from "./table/keyboard";
import { Sheets } from "./table/Sheets";
import { Track } from "./table/Track";
import { Tray } from "./table/Tray";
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

export function Screen(props: ScreenProps<View, Event>) {
  const controls = useNewControls(props);
  const staged = useStaging(props.events, props.replay);
  const { view } = controls;
  useKeyboardFlow(controls);
  useFlyingPoints(props.view, props.events);
  return (
    <ControlsContext.Provider value={controls}>
      <Status>
        {t("round", view)}
        {narrow.value && isDraft(view) && ` · ${t("deck-count", { count: view.deck })}`}
      </Status>
      <div class={classes("citadels", isDraft(view) && "drafting")} data-step={view.step}>
        <Track uncalled={uncalledIn(staged)} />
        {view.last_round && !view.over && (
          <p class="citadels-last-round">{t("last-round", view)}</p>
        )}
        <div class="citadels-middle">
          <Cities />
          {isDraft(view) && <Draft />}
          <Tray />
          {staged[0] && <Herald key={props.events.indexOf(staged[0])} event={staged[0]} />}
        </div>
        <Dock />
        <Sheets />
      </div>
      <Bar />
    </ControlsContext.Provider>
  );
}
