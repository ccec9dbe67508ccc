import type { ComponentChildren } from "preact";
import { eventFacts, LogHeading, LogLine, type Scene } from "../../ui";
import { MeepleIcon } from "./art/Meeple";
import { TilePicture } from "./art/TilePicture";
import { AwardCard, NewsCard } from "./board/cards";
import { ShowOnBoard } from "./board/highlight";
import { nameOf } from "./board/squares";
import type { Event, View } from "./view";
import { rich, t } from "./words";

export function logEntry(event: Event, { players }: Scene<View>): ComponentChildren {
  switch (event.type) {
    case "drew":
      return null;
    case "discarded":
    case "goods":
    case "goods_scored":
      return <NewsCard news={event} />;
    case "extra_turn":
      return undefined;
    case "recalled":
      return (
        <p class="cc-log-follower" data-colour={players[event.seat]?.colour}>
          <MeepleIcon figure="abbot" /> {t("log-recalled", event)}
        </p>
      );
    case "placed": {
      const picture = (
        <ShowOnBoard subject={event} label={t("show-tile", { square: nameOf(event) })}>
          <TilePicture {...event} />
        </ShowOnBoard>
      );
      return (
        <LogLine seat={event.seat} picture={picture}>
          {rich("log-placed", eventFacts(event, players))}
          <small class="cc-tile-name">{t(`tile-${event.tile}`)}</small>
        </LogLine>
      );
    }
    case "follower":
      return (
        <p class="cc-log-follower" data-colour={players[event.seat]?.colour}>
          <MeepleIcon figure={event.figure} lying={event.feature === "field"} />{" "}
          {t("follower-on", event)}
        </p>
      );
    case "no_follower":
      return (
        <p class="cc-log-follower">
          <MeepleIcon away /> {t("log-no-follower", event)}
        </p>
      );
    case "scored":
      return (
        <ShowOnBoard subject={event}>
          <AwardCard award={event} />
        </ShowOnBoard>
      );
    case "final_scoring":
      return <LogHeading>{t("final-scoring")}</LogHeading>;
  }
}
