import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { useScene } from "../../ui/context";
import { Icon } from "../../ui/Icon";
import { t } from "../../ui/i18n";
import { useAfter } from "../../ui/timer";
import { useKeys } from "./keys";
import type { Viewer } from "./source";
import type { Timeline } from "./timeline";

const STEP_MS = 700;

interface Props {
  frame: number;
  /** Whether that frame is on the screen yet. */
  settled: boolean;
  timeline: Timeline;
  viewer: Viewer;
  onSeek(frame: number): void;
  onViewer(viewer: Viewer): void;
  /** Buttons, at the end. */
  children: ComponentChildren;
}

export function Controls(props: Props) {
  const { frame, settled, timeline, viewer, onSeek, onViewer, children } = props;
  const { stops, turns, last } = timeline;
  const [previous, next, turn] = [
    timeline.before(frame),
    timeline.after(frame),
    timeline.turnAt(frame),
  ];
  const { players } = useScene();
  const [running, setRunning] = useState(false);

  function seek(to: number) {
    setRunning(false);
    onSeek(to);
  }

  function toggle() {
    if (frame === last) onSeek(0);
    setRunning(!running);
  }

  useEffect(() => {
    if (frame === last) setRunning(false);
  }, [running, frame]);
  useAfter(running && settled && frame < last ? STEP_MS : null, () => onSeek(next), frame);

  useKeys({ arrowleft: () => seek(previous), arrowright: () => seek(next) });

  const viewers: { value: Viewer; name: string }[] = [
    { value: "all", name: t("viewer-all") },
    ...players.map(({ seat, name }) => ({ value: seat, name: t("viewer-seat", { name }) })),
    { value: "spectator", name: t("spectator") },
  ];
  return (
    <div class="replay-controls" data-repeats>
      <Button
        icon="back"
        label={t("step-back")}
        disabled={frame === 0}
        onClick={() => seek(previous)}
      />
      <Button
        icon={running ? "pause" : "play"}
        label={t(running ? "step-pause" : "step-run")}
        onClick={toggle}
      />
      <Button
        icon="next"
        label={t("step-on")}
        disabled={frame === last}
        onClick={() => seek(next)}
      />
      <label class="replay-track">
        <input
          type="range"
          max={stops.length - 1}
          value={timeline.placeOf(frame)}
          aria-valuetext={turn ? t("step-track.turn", { turn, turns }) : t("step-track.end")}
          aria-label={t("step-track")}
          onInput={(event) => seek(stops[event.currentTarget.valueAsNumber] ?? frame)}
        />
        <span class="muted replay-count" data-settled={settled}>
          {turn ? `${turn}/${turns}` : t("step-track.end")}
        </span>
      </label>
      <span class="replay-viewer">
        <Icon name="eye" size={22} class="narrow-only" />
        <select
          class="input"
          aria-label={t("viewer")}
          value={viewer}
          onChange={(event) => onViewer(viewers[event.currentTarget.selectedIndex]?.value ?? "all")}
        >
          {viewers.map(({ value, name }) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </span>
      {children}
    </div>
  );
}
