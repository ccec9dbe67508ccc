/** What calls a player back to the table, and what they missed. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MessageOut } from "../../generated/wire";
import type { GameEvent } from "../../ui/game";
import { listOf, t } from "../../ui/i18n";
import { remembered } from "../../ui/storage";
import { type Look, lastLook, noteLook } from "../device/looks";
import { chime } from "../device/sound";
import { gameTitle } from "../games";
import { nameOf } from "../players";
import type { Table } from "../server/session";
import { useTitle } from "../shell/Page";
import { toast } from "../shell/toasts";
import { isPlaying, ownSeat } from "./powers";

/** After this long away, what happened is shown before the board. */
const LONG_ABSENCE_MS = 5 * 60_000;
const CATCHING_UP_MS = 3000;
const TABLES_REMEMBERED = 50;

/** The id of the last message read, by table. */
const chatRead = remembered<Record<string, number>>("chat-read", {});

/** The tab's title says whose turn it is, and a sound announces the viewer's. */
export function useTurnSignals(table: Table): void {
  const yours = table.prompt !== null && isPlaying(table);
  const awaited = table.seats.filter((player) => player.to_act).map(nameOf);
  const others =
    awaited.length > 0 && t("turn-of", { names: listOf(awaited), count: awaited.length });
  useTitle(yours ? `● ${t("your-turn")}` : others, gameTitle(table.game));

  const before = useRef(yours);
  useEffect(() => {
    if (yours && !before.current) chime();
    before.current = yours;
  }, [yours]);
}

/** Says why a move was made for the viewer, who may not have the log in sight. */
export function useClockWarning(table: Table, log: GameEvent[]): void {
  const heard = useRef(log.length);
  useEffect(() => {
    const news = log.slice(heard.current);
    heard.current = log.length;
    // A stand-in has a notice of its own, which the toast would cover.
    if (ownSeat(table)?.stand_in) return;
    if (news.some((event) => event.type === "clock_ran_out" && event.seat === table.seat)) {
      toast(t("time-is-up"), true);
    }
  }, [log.length]);
}

/** Notes what the viewer's seat has seen, whenever the page is in sight or stops being so. */
export function useLooking({ id, you, status }: Table, events: number): void {
  const player = status === "open" ? null : you;
  useLayoutEffect(() => {
    if (you === null) return undefined;
    let inSight = false;
    function note() {
      if (inSight || !document.hidden) noteLook(id, player, events);
      inSight = !document.hidden;
    }
    note();
    document.addEventListener("visibilitychange", note);
    return () => {
      document.removeEventListener("visibilitychange", note);
      if (player !== null || lastLook(id, null)) note();
    };
  }, [you, player, events]);
}

interface Absence {
  /** The first event that came while the seat was not looking. */
  from?: number;
  long: boolean;
}

export function useAbsence(table: Table, log: GameEvent[]) {
  const { id, seat } = table;
  const you = seat === null ? null : table.you;
  const [absence, setAbsence] = useState<Absence>({ long: false });
  // The look before this one, and until when news still count as having come in between.
  const back = useRef<{ look: Look | undefined; until: number } | null>(null);

  function lookBefore(): Look | undefined {
    if (you === null) return undefined;
    // What it saw on another device is unknown, but it was there when it last played.
    const played = log.findLastIndex((event) => event.seat === seat && !event.forced);
    return lastLook(id, you) ?? { events: played + 1, at: 0 };
  }

  const seen = useMemo(() => Math.min(lookBefore()?.events ?? log.length, log.length), [you]);
  useLayoutEffect(() => {
    function notice(event?: Event) {
      if (document.hidden) back.current = null;
      if (document.hidden || you === null) return;
      const now = Date.now();
      back.current ??= {
        // Someone who comes for the first time, as to a tournament's table, has missed nothing.
        look: table.has_moved ? lookBefore() : lastLook(id, you),
        // A page that wakes has yet to hear the news; one that has just opened has them all.
        until: now + (event ? CATCHING_UP_MS : 0),
      };
      const { look, until } = back.current;
      if (look && look.events < log.length && now <= until) {
        setAbsence({ from: look.events, long: now - look.at > LONG_ABSENCE_MS });
        back.current.look = undefined;
      }
    }
    notice();
    document.addEventListener("visibilitychange", notice);
    return () => document.removeEventListener("visibilitychange", notice);
  }, [you, log.length]);
  useLooking({ ...table, you }, log.length);

  return { ...absence, seen, dismiss: () => setAbsence({ ...absence, long: false }) };
}

/** Other people's messages that came since the chat was last in sight. */
export function useUnreadChat({ id, chat, you }: Table, inSight: boolean): MessageOut[] {
  const newest = chat.at(-1)?.id ?? -1;
  const read = chatRead.value[id] ?? -1;
  useEffect(() => {
    if (!inSight || newest === read) return;
    const recent = Object.entries(chatRead.peek()).slice(-TABLES_REMEMBERED);
    chatRead.value = { ...Object.fromEntries(recent), [id]: newest };
  }, [inSight, newest]);
  return inSight ? [] : chat.filter((message) => message.id > read && message.player !== you);
}
