import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { useScene } from "../../ui/context";
import { Icon } from "../../ui/Icon";
import { t } from "../../ui/i18n";
import { useAfter } from "../../ui/timer";
import { useKeys } from "./keys";
import type { Viewer } from "./source";

const STEP_MS = 700;

interface Props {
  frame: number;
  /** Whether that frame is on the screen yet. */
  settled: boolean;
  last: number;
  viewer: Viewer;
  onSeek(frame: number): void;
  onViewer(viewer: Viewer): void;
  /** Buttons, at the end. */
  children: ComponentChildren;
}

export function Controls({ frame, settled, last, viewer, onSeek, onViewer, children }: Props) {
  const { players } = useScene();
  const [running, setRunning] = useState(false);

  function seek(to: number) {
    setRunning(false);
    onSeek(Math.max(0, Math.min(last, to)));
  }

  function toggle() {
    if (frame === last) onSeek(0);
    setRunning(!running);
  }

  useEffect(() => {
    if (frame === last) setRunning(false);
  }, [running, frame]);
  useAfter(running && settled && frame < last ? STEP_MS : null, () => onSeek(frame + 1), frame);

  useKeys({ arrowleft: () => seek(frame - 1), arrowright: () => seek(frame + 1) });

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
        onClick={() => seek(frame - 1)}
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
        onClick={() => seek(frame + 1)}
      />
      <label class="replay-track">
        <input
          type="range"
          max={last}
          value={frame}
          aria-label={t("step-track")}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <span class="muted replay-count" data-settled={settled}>
          {frame}/{last}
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
