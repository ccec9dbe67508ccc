/** The review of a whole game: its chart, each seat's accuracy, and one seat's marks. */

import type { MarkOut, Summary } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { useScene } from "../../ui/context";
import { Emblem } from "../../ui/Emblem";
import type { Reason } from "../../ui/game";
import { rich, signed, t } from "../../ui/i18n";
import { ChanceChart } from "./ChanceChart";
import { GradeSign, reasonText } from "./Coach";
import { costOf, type Grade, percent, type Reviewing } from "./reviewing";
import type { Timeline } from "./timeline";

const COUNTS = { inaccuracy: "inaccuracies", mistake: "mistakes", blunder: "blunders" } as const;
const GRADES = Object.keys(COUNTS) as Grade[];

interface Props {
  review: Reviewing;
  timeline: Timeline;
  frame: number;
  /** Whose marks are listed. */
  seat: number;
  onSeat(seat: number): void;
  onSeek(frame: number): void;
  onMark(mark: MarkOut): void;
  onLearn(): void;
}

export function Review(props: Props) {
  const { review, timeline, frame, seat, onMark, onLearn } = props;
  const { status, progress, chart, start } = review;
  const own = review.marks.filter((mark) => mark.seat === seat);
  // Release 0.1.0 kept marks alone.
  const bare = status === "done" && chart.length === 0;
  if (!review.known) return null;
  return (
    <section class="review">
      <h3 class="log-heading">{t(chart.length > 0 ? "chance-chart" : "review")}</h3>
      {chart.length > 0 && (
        <ChanceChart {...props} last={timeline.last} chart={chart} marks={own} />
      )}
      <p class="muted" role="status">
        {(status !== "done" || bare) && t(`review.${bare ? "bare" : status}`)}
      </p>
      {status === "running" && <progress value={progress} aria-label={t("review")} />}
      {(status === "none" || status === "failed" || bare) && (
        <Button look="light" icon="bot" onClick={start}>
          {t("review.start")}
        </Button>
      )}
      {chart.length > 0 && <Seats {...props} />}
      {status === "done" && <Fortune summary={review.seats[seat]} />}
      {status === "done" && own.length > 0 && (
        <Button look="light" icon="book" onClick={onLearn}>
          {t("lesson")}
        </Button>
      )}
      {status === "done" && !bare && own.length === 0 && (
        <p class="muted">{t("review.faultless")}</p>
      )}
      {(bare ? review.marks : own).map((mark) => (
        <MarkButton
          key={mark.frame}
          mark={mark}
          when={timeline.when(mark.turn)}
          current={mark.turn === frame}
          onClick={() => onMark(mark)}
        />
      ))}
    </section>
  );
}

function Seats({ review: { status, chart, seats }, frame, seat: chosen, onSeat }: Props) {
  const { players } = useScene();
  const now = chart.findLast((point) => point.frame <= frame) ?? chart[0];
  const figure = (value: number | null | undefined) =>
    typeof value === "number" ? t("percent", { percent: value }) : "–";
  return (
    <table class="review-seats">
      <thead>
        <tr>
          <td />
          <th>{t("review-seats.chance")}</th>
          <th>{t("review-seats.accuracy")}</th>
          {GRADES.map((grade) => (
            <th key={grade} title={t(`review-seats.${grade}`)}>
              <GradeSign grade={grade} />
              <span class="unseen">{t(`review-seats.${grade}`)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map(({ seat, colour, nickname }) => (
          <tr key={seat}>
            <th>
              <button type="button" aria-pressed={seat === chosen} onClick={() => onSeat(seat)}>
                <Emblem colour={colour} size={20} />
                <bdi class="one-line">{nickname}</bdi>
              </button>
            </th>
            <td>{figure(percent(now?.chances[seat] ?? 0))}</td>
            <td>
              <b>{figure(status === "done" ? seats[seat]?.accuracy : null)}</b>
            </td>
            {GRADES.map((grade) => (
              <td key={grade}>{seats[seat]?.[COUNTS[grade]]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Fortune({ summary }: { summary: Summary | undefined }) {
  if (!summary) return null;
  const swing = (change: number) => (
    <b class={change < 0 ? "loss" : "gain"}>{t("percent", { percent: signed(percent(change)) })}</b>
  );
  return (
    <p>{rich("review.fortune", { choices: swing(-summary.lost), draws: swing(summary.luck) })}</p>
  );
}

function MarkButton(props: { mark: MarkOut; when: string; current: boolean; onClick(): void }) {
  const { mark, when, current, onClick } = props;
  const scene = useScene();
  const [fault, merit] = [mark.lines.find(({ played }) => played)?.reason, mark.lines[0]?.reason];
  const reason = (fault ?? merit) as Reason | null | undefined;
  const text = reason && reasonText(reason, scene);
  return (
    <button type="button" class="review-mark" aria-current={current} onClick={onClick}>
      <GradeSign grade={mark.grade} />
      <span class="log-text">
        <b>{t("mark", { grade: mark.grade, when })}</b>
        {text && (
          <small>
            {fault
              ? text
              : t("mark.better", { text: text.replace(/./, (first) => first.toLowerCase()) })}
          </small>
        )}
      </span>
      <b class="loss">−{costOf(mark.loss, mark.lines)}</b>
    </button>
  );
}
