/** Acts out what has just happened: tiles land, points fly, followers go home. */

import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fly, flyPoints, reducedMotion, useAfter, useNewEvents } from "../../../ui";
import { MeeplePiece } from "../art/Meeple";
import type { Camera } from "../camera/camera";
import type { Award, Follower, Table, View } from "../view";
import type { News } from "./cards";
import { pointOf } from "./Landscape";
import { centreOf, nameOf, type Square, sameSquare } from "./squares";

const NEWS_MS = 4000;
const LANDING_MS = 400;

const NO_NEWS = { items: [] as News[], after: 0 };

export function flyAward(award: Award, { tiles }: View, camera: Camera, delay = 0): void {
  if (award.points === 0) return;
  const [x = 0, y = 0, index = 0] = award.segments.at(-1) ?? [];
  const from = camera.boxAt(pointOf({ x, y, index, feature: award.feature }, tiles));
  flyPoints(from, award.seat, award.points, delay);
}

/** Slides a new piece of the board from a seat's panel. */
function land(piece: "tile" | "follower", square: Square, seat: number, camera: Camera): void {
  const from = document.querySelector(`[data-supply-of="${seat}"]`)?.getBoundingClientRect();
  if (!from || reducedMotion.value) return;
  const [start, end] = [camera.pointAt(from.x, from.y), centreOf(square)];
  const translate = `${start[0] - end[0]}px ${start[1] - end[1]}px`;
  document
    .querySelector(`[data-${piece}="${nameOf(square)}"]`)
    ?.animate([{ translate, offset: 0 }], { duration: LANDING_MS, easing: "ease-out" });
}

/** Returns what to announce, for a few seconds. */
export function useEffects({ view, events, players }: Table, camera: Camera): News[] {
  const [news, setNews] = useState(NO_NEWS);
  const standing = useRef(view.followers);

  function sendHome(follower: Follower) {
    const piece = h(MeeplePiece, {
      colour: players[follower.seat]?.colour ?? 0,
      figure: follower.figure,
    });
    const from = camera.boxAt(pointOf(follower, view.tiles));
    fly(piece, from, `[data-supply-of="${follower.seat}"]`, { linger: LANDING_MS });
  }

  useNewEvents(events, (fresh) => {
    const followers = [...standing.current];
    const items: News[] = [];
    for (const event of fresh) {
      if (event.type === "final_scoring") break;
      if (event.type === "placed") {
        camera.keepInSight([event]);
        if (event.seat !== view.seat) land("tile", event, event.seat, camera);
      } else if (event.type === "follower") {
        followers.push(event);
        if (event.seat !== view.seat) land("follower", event, event.seat, camera);
      } else if (event.type === "scored") {
        flyAward(event, view, camera, LANDING_MS * (items.length + 1));
        items.push(event);
      } else if (event.type !== "drew" && event.type !== "no_follower") {
        items.push(event);
      }
    }
    followers
      .filter((old) => !view.followers.some((each) => sameSquare(each, old)))
      .forEach(sendHome);
    if (items.length > 0) setNews({ items, after: events.length });
  });

  useLayoutEffect(() => {
    standing.current = view.followers;
  });

  useAfter(news.items.length > 0 ? NEWS_MS : null, () => setNews(NO_NEWS), news);

  // A replay may have gone back to before them.
  return events.length < news.after ? [] : news.items;
}
