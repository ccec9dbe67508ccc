import { useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import type { GameModule, ScreenProps } from "../../ui/game";
import { language, t } from "../../ui/i18n";
import { gameTitle, loadGame } from "../games";
import { useLoaded } from "../hooks";
import { playersOf } from "../players";
import { go, paths } from "../router";
import { request, tablePath } from "../server/api";
import type { Table } from "../server/session";
import { Loading, Problem, useTitle } from "../shell/Page";
import { Frame, type SideState } from "../table/Frame";
import { Announcer, Feed, LogList } from "../table/LogList";
import { gameEvents, standingEntries } from "../table/log";
import { Notice } from "../table/Notices";
import { earlyEnd, verdict, withResult } from "../table/result";
import { Summons } from "../tournaments/Summons";
import { Controls } from "./Controls";
import { MarkNotice, Review, type ShownMark, useReview } from "./Review";
import { ScoreChart } from "./ScoreChart";
import { ReplaySource, type Viewer } from "./source";

/** Frames fetched ahead of the one shown, so that a step has nothing to wait for. */
const NEIGHBOURS = [1, -1, 2];

const nothingToHold = () => () => {};

const READ_ONLY = {
  prompt: null,
  replay: true,
  pending: false,
  play: async () => false,
  preview: async () => null,
  whyNot: async () => null,
  standing: { offered: [], chosen: [], set: async () => {} },
  moments: { watched: 0, onWatched: null },
} satisfies Partial<ScreenProps>;

export function ReplayPage({ id }: { id: string }) {
  const { value, error } = useLoaded(async () => {
    const table = await request<Table>("GET", tablePath(id));
    return { table, module: await loadGame(table.game) };
  }, [id]);
  if (error) return <Problem message={error.message} />;
  if (!value) return <Loading />;
  return (
    <>
      <Replayer {...value} />
      <Summons table={value.table} />
    </>
  );
}

function Replayer({ table, module }: { table: Table; module: GameModule }) {
  const [source] = useState(() => new ReplaySource(table.id));
  const [viewer, setViewer] = useState<Viewer>(table.seat ?? "all");
  const [wanted, setWanted] = useState(0);
  const [mark, setMark] = useState<ShownMark | null>(null);
  const [side, setSide] = useState<SideState>({ tab: "analysis", open: false });
  const review = useReview(table.id);
  useTitle(t("replay.title"), gameTitle(table.game));

  const last = useRef({ frame: 0, viewer });
  const { value: shown, error } = useLoaded(async () => {
    const [replay, position] = await Promise.all([
      source.replay(viewer),
      source.position(wanted, viewer),
    ]);
    for (const step of NEIGHBOURS) {
      if (replay.frames[wanted + step]) source.position(wanted + step, viewer).catch(() => {});
    }
    const continuous = viewer === last.current.viewer && wanted === last.current.frame + 1;
    return { replay, position, frame: wanted, continuous };
  }, [viewer, wanted]);

  const entries = useMemo(() => {
    if (!shown) return [];
    const { replay, frame } = shown;
    last.current = { frame, viewer: replay.viewer };
    return standingEntries(replay.events.slice(0, replay.frames[frame]?.log_length));
  }, [shown]);

  const seen = shown?.replay.viewer;
  const players = useMemo(
    () => playersOf(table.seats, typeof seen === "number" ? seen : null, true),
    [seen, language.value],
  );

  const marked = mark && mark.frame === shown?.frame && mark.seat === seen ? mark : null;

  // The screen and the log are drawn once a step, and not also while it is being fetched.
  const screen = useMemo<ScreenProps | undefined>(
    () =>
      shown && {
        ...READ_ONLY,
        // With all revealed, the view is one seat's, whose scores leave out the others' secrets.
        view: { ...shown.position.view, scores: shown.replay.frames[shown.frame]?.scores ?? [] },
        revealed: shown.position.views,
        players,
        events: gameEvents(entries),
        suggestion: marked && {
          kind: "review",
          seat: marked.seat,
          moves: [marked[marked.showing]],
        },
      },
    [shown, players, marked],
  );
  const log = useMemo(() => <LogList module={module} entries={entries} />, [entries]);

  if (!shown || !screen) return error ? <Problem message={error.message} /> : <Loading />;
  const { replay, frame } = shown;

  function showMark(next: ShownMark) {
    setMark(next);
    setViewer(next.seat);
    setWanted(next.frame);
    setSide({ ...side, open: false });
  }

  const ending = { ...screen, view: withResult(screen.view, table) };
  const date = table.result?.date && new Date(`${table.result.date}T12:00`);
  const analysis = (
    <div class="analysis">
      {date && (
        <p class="muted">
          {t("played-on", { date: date.toLocaleDateString(language.value, { dateStyle: "long" }) })}
        </p>
      )}
      <ScoreChart frames={replay.frames} frame={frame} marks={review.marks} onSeek={setWanted} />
      <Review review={review} source={source} module={module} current={marked} onShow={showMark} />
      <a
        class="button button-plain"
        href={tablePath(table.id, "/record")}
        download={`${table.game}-${table.id}.txt`}
      >
        {t("download-record")}
      </a>
    </div>
  );

  return (
    <Frame
      module={module}
      screen={screen}
      viewer={String(seen)}
      continuous={shown.continuous}
      hold={nothingToHold}
      side={side}
      onSide={setSide}
      sideButton={{ icon: "chart", label: t("analysis.and-log") }}
      tabs={[
        { name: "analysis", title: t("analysis"), content: analysis },
        { name: "log", title: t("log"), content: <Feed label={t("log")}>{log}</Feed> },
      ]}
      tools={
        <Button
          look="quiet"
          icon="close"
          label={t("replay.leave")}
          onClick={() => go(paths.table(table.id))}
        />
      }
      notices={error && <Notice name="offline" icon="warning" text={error.message} />}
      advice={
        marked ? (
          <MarkNotice mark={marked} module={module} onChange={setMark} />
        ) : (
          table.result &&
          frame === replay.frames.length - 1 && (
            <Notice
              name="verdict"
              icon="crown"
              text={
                <>
                  <b>{verdict(ending)}</b> {earlyEnd(table, ending)}
                </>
              }
            />
          )
        )
      }
      footer={
        <Controls
          frame={wanted}
          settled={wanted === frame}
          last={replay.frames.length - 1}
          viewer={viewer}
          onSeek={setWanted}
          onViewer={setViewer}
        />
      }
    >
      <Announcer entries={entries} closing="" />
    </Frame>
  );
}
