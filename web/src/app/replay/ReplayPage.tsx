import { loadGame } from "../games";
import { useLoaded } from "../hooks";
import { request, tablePath } from "../server/api";
import type { Table } from "../server/session";
import { Loading, Problem } from "../shell/Page";
import { Summons } from "../tournaments/Summons";
import { AnalysisBoard } from "./AnalysisBoard";
import { ReplaySource } from "./source";
import { Timeline } from "./timeline";
import "./replay.css";

export function ReplayPage({ id }: { id: string }) {
  const { value, error } = useLoaded(async () => {
    const table = await request<Table>("GET", tablePath(id));
    const source = new ReplaySource(id);
    const [module, replay] = await Promise.all([
      loadGame(table.game),
      source.replay(table.seat ?? "all"),
    ]);
    return { table, module, source, timeline: new Timeline(module, replay) };
  }, [id]);
  if (error) return <Problem message={error.message} />;
  if (!value) return <Loading />;
  return (
    <>
      <AnalysisBoard {...value} />
      <Summons table={value.table} />
    </>
  );
}
