/** A finished game, to replay, review and try other moves in. */

import { useMemo, useState } from "preact/hooks";
import type { MarkOut } from "../../generated/wire";
import { Button, Tool } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { language, t } from "../../ui/i18n";
import { narrow, roomy } from "../../ui/media";
import { Sheet } from "../../ui/Sheet";
import { gameTitle } from "../games";
import { playersOf } from "../players";
import { go, paths } from "../router";
import { tablePath } from "../server/api";
import { linkTo } from "../server/info";
import { Loading, Problem, useTitle } from "../shell/Page";
import { ShareLink } from "../shell/ShareLink";
import { Frame, type SideState } from "../table/Frame";
import { Announcer, Feed, LogList } from "../table/LogList";
import { gameEvents, standingEntries } from "../table/log";
import { Notice } from "../table/Notices";
import { Advice } from "./Advice";
import { Controls } from "./Controls";
import { useKeys } from "./keys";
import { PlayFromHere } from "./PlayFromHere";
import { addressOf } from "./place";
import { Review } from "./Review";
import { ScoreChart } from "./ScoreChart";
import { type Subject, useStudy } from "./study";

const nothingToHold = () => () => {};

export function AnalysisBoard(subject: Subject) {
  const { table, module, timeline } = subject;
  const study = useStudy(subject);
  const { place, stage, replayed, error, review, trial, lesson } = study;
  const [side, setSide] = useState<SideState>({ tab: "analysis", open: false });
  const [sheet, setSheet] = useState<"fork" | "share" | null>(null);
  useTitle(t("replay.title"), gameTitle(table.game));

  // The screen and the log are drawn once a step, and not also while it is being fetched.
  const seat = typeof stage?.viewer === "number" ? stage.viewer : null;
  const playing = Boolean(stage?.screen.prompt);
  const players = useMemo(
    () => playersOf(table, seat, { sharing: true, playing }),
    [seat, playing, language.value],
  );
  const told = stage?.screen.events;
  const entries = useMemo(() => standingEntries(told ?? []), [told]);
  const screen = useMemo(
    () => stage && { ...stage.screen, players, events: gameEvents(entries) },
    [stage, players],
  );
  const log = useMemo(() => <LogList module={module} entries={entries} />, [entries]);

  const closeSide = () => setSide({ ...side, open: false });
  function showMark(mark: MarkOut | undefined) {
    if (mark) study.showMark(mark);
    closeSide();
  }

  const replaying = !trial.stage && !lesson;
  const over = replayed?.screen.view.over ?? true;
  useKeys({
    n: replaying && (() => showMark(study.nextMark)),
    p: replaying && (() => showMark(study.previousMark)),
    b: !lesson && study.toggleAdvice,
    t: !lesson && (trial.stage ? trial.end : !over && study.tryMoves),
    backspace: !lesson && trial.back,
  });

  if (!stage || !screen || !replayed) {
    return error ? <Problem message={error.message} /> : <Loading />;
  }

  const whyNot = over && t("game-is-over");
  const fork = () => setSheet("fork");
  const date = table.result?.date && new Date(`${table.result.date}T12:00`);
  const analysis = (
    <div class="analysis">
      <Review
        {...{ review, timeline }}
        frame={place.frame}
        seat={study.focus}
        onSeat={study.setFocus}
        onSeek={study.seek}
        onMark={showMark}
        onLearn={() => {
          study.move({ learn: study.focus });
          closeSide();
        }}
      />
      <ScoreChart
        frames={replayed.frames}
        frame={replayed.frame}
        onSeek={(frame) => study.seek(timeline.before(frame + 1))}
      />
      {date && (
        <p class="muted">
          {t("played-on", { date: date.toLocaleDateString(language.value, { dateStyle: "long" }) })}
        </p>
      )}
      {narrow.value && (
        <Button icon="bot" whyNot={whyNot} onClick={fork}>
          {t("fork")}
        </Button>
      )}
      <Button icon="share" onClick={() => setSheet("share")}>
        {t("share-position")}
      </Button>
      <a
        class="button button-plain"
        href={tablePath(table.id, "/record")}
        download={`${table.game}-${table.id}.txt`}
      >
        <Icon name="download" /> {t("download-record")}
      </a>
    </div>
  );

  // Where no seat has a secret, the board stays as it is when another takes its turn.
  const secretive = module.hasSecrets?.(screen.view) ?? true;
  return (
    <Frame
      module={module}
      screen={screen}
      viewer={secretive ? `${stage.viewer} ${screen.replay}` : ""}
      continuous={stage.continuous}
      hold={nothingToHold}
      side={side}
      onSide={setSide}
      sideButton={{ icon: "chart", label: t("analysis.and-log") }}
      tabs={[
        {
          name: "analysis",
          title: t("analysis"),
          content: lesson?.mark ? (
            <p class="analysis feed-empty">{t("lesson.hidden")}</p>
          ) : (
            analysis
          ),
        },
        { name: "log", title: t("log"), content: <Feed label={t("log")}>{log}</Feed> },
      ]}
      tools={
        <>
          {!lesson && (
            <Tool
              look="quiet"
              icon="hint"
              name={t("best-moves")}
              pressed={study.advised}
              whyNot={screen.view.over && t("game-is-over")}
              onClick={study.toggleAdvice}
            />
          )}
          <Button
            look="quiet"
            icon="leave"
            label={t("replay.leave")}
            onClick={() => go(paths.table(table.id))}
          />
        </>
      }
      notices={error && <Notice name="offline" icon="warning" text={error.message} />}
      advice={
        <Advice
          {...subject}
          study={study}
          onFork={fork}
          onReview={() => setSide({ tab: "analysis", open: !roomy.value })}
        />
      }
      footer={
        replaying && (
          <Controls
            frame={place.frame}
            settled={place.frame === replayed.frame}
            timeline={timeline}
            viewer={place.viewer}
            onSeek={study.seek}
            onViewer={(viewer) => {
              study.pick(null);
              study.move({ viewer });
            }}
          >
            <Tool
              icon="edit"
              name={t("trial.begin")}
              whyNot={whyNot}
              pending={trial.pending}
              onClick={study.tryMoves}
            />
            {!narrow.value && (
              <Button icon="bot" whyNot={whyNot} onClick={fork}>
                {t("fork")}
              </Button>
            )}
          </Controls>
        )
      }
    >
      <Announcer entries={entries} closing="" />
      {sheet === "fork" && (
        <PlayFromHere
          id={table.id}
          frame={place.frame}
          seat={seat ?? Math.max(0, replayed.screen.view.to_act[0] ?? 0)}
          onClose={() => setSheet(null)}
        />
      )}
      {sheet === "share" && (
        <Sheet title={t("share-position")} onClose={() => setSheet(null)}>
          <ShareLink
            link={linkTo(addressOf(table.id, { ...place, learn: null }))}
            label={t("share-position.link")}
          />
        </Sheet>
      )}
    </Frame>
  );
}
