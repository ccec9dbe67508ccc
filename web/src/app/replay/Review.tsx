/** The strong bot's review: each player's costliest decisions, and what it would have played. */

import { useEffect, useState } from "preact/hooks";
import type { MarkOut, ReviewOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { useScene } from "../../ui/context";
import type { GameModule } from "../../ui/game";
import { rich, t } from "../../ui/i18n";
import { PlayerName } from "../../ui/Player";
import { useLoaded } from "../hooks";
import { persist, request, tablePath } from "../server/api";
import { complain } from "../shell/toasts";
import { Notice } from "../table/Notices";
import type { ReplaySource } from "./source";

const POLL_MS = 700;
const NOT_STARTED: ReviewOut = { status: "none", progress: 0, marks: [] };

export interface ShownMark extends MarkOut {
  /** Which of its two moves is drawn on the board. */
  showing: "played" | "better";
}

interface Reviewing extends ReviewOut {
  start(): void;
}

export function useReview(id: string): Reviewing {
  const [review, setReview] = useState(NOT_STARTED);
  const path = tablePath(id, "/review");

  useEffect(() => {
    if (review !== NOT_STARTED && review.status !== "running") return undefined;
    let wanted = true;
    const poll = () =>
      persist(
        () => request<ReviewOut>("GET", path),
        () => wanted,
      ).then(
        (reply) => wanted && setReview(reply),
        // Whatever stops the review also stops the replay, which says why.
        () => {},
      );
    const timer = setTimeout(poll, review === NOT_STARTED ? 0 : POLL_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [review]);

  return { ...review, start: () => request<ReviewOut>("POST", path).then(setReview, complain) };
}

interface Props {
  review: Reviewing;
  source: ReplaySource;
  module: GameModule;
  current: MarkOut | null;
  onShow(mark: ShownMark): void;
}

export function Review({ review, ...rest }: Props) {
  const { players } = useScene();
  const { status, progress, marks, start } = review;
  return (
    <section class="review">
      <h3 class="log-heading">{t("review")}</h3>
      <p class="muted" role="status">
        {t(`review.${status}`)}
      </p>
      {status === "running" && <progress value={progress} aria-label={t("review")} />}
      {(status === "none" || status === "failed") && (
        <Button look="light" icon="bot" onClick={start}>
          {t("review.start")}
        </Button>
      )}
      {status === "done" &&
        players.map((player) => {
          const own = marks.filter(({ seat }) => seat === player.seat);
          return (
            <div key={player.seat} class="review-player">
              <PlayerName player={player} />
              {own.length === 0 && <p class="muted">{t("review.faultless")}</p>}
              {own.map((mark) => (
                <MarkButton key={mark.frame} mark={mark} {...rest} />
              ))}
            </div>
          );
        })}
    </section>
  );
}

const percent = ({ loss }: MarkOut) => Math.max(1, Math.round(100 * loss));

function MarkButton(props: Omit<Props, "review"> & { mark: MarkOut }) {
  const { mark, source, module, current, onShow } = props;
  const { players } = useScene();
  const { value } = useLoaded(() => source.position(mark.frame, mark.seat), [mark]);
  return (
    <button
      type="button"
      class="review-mark"
      aria-current={current?.frame === mark.frame && current.seat === mark.seat}
      onClick={() => onShow({ ...mark, showing: "better" })}
    >
      <span class="log-text">
        <small>{t("mark.step", { frame: mark.frame + 1 })}</small>
        {value && module.describeMove(mark.played, { view: value.view, players })}
      </span>
      <b class="loss">{t("mark.loss", { percent: percent(mark) })}</b>
    </button>
  );
}

interface NoticeProps {
  mark: ShownMark;
  module: GameModule;
  onChange(mark: ShownMark | null): void;
}

export function MarkNotice({ mark, module, onChange }: NoticeProps) {
  const scene = useScene();
  const other = mark.showing === "better" ? "played" : "better";
  const text = rich(`mark.${mark.showing}`, {
    move: module.describeMove(mark[mark.showing], scene),
    name: scene.players[mark.seat]?.name,
    percent: percent(mark),
  });
  return (
    <Notice name="mark" icon="bot" text={text}>
      <Button onClick={() => onChange({ ...mark, showing: other })}>
        {t(`mark.show-${other}`)}
      </Button>
      <Button look="quiet" icon="close" label={t("close")} onClick={() => onChange(null)} />
    </Notice>
  );
}
