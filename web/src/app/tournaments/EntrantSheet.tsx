import type { RankOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { paths } from "../router";
import { admitted } from "../server/info";
import type { Part } from "./Entering";
import { GameCard } from "./Games";
import { isOrganiser, withdraw } from "./powers";
import { roundName, t } from "./words";

/** One entrant's games, and what they or the organiser can do about their entry. */
export function EntrantSheet(props: Part & { rank: RankOut; onClose(): void }) {
  const { tournament, rank, onClose } = props;
  const own = rank.person === tournament.you;
  const inCharge = tournament.status !== "over" && (own || isOrganiser(tournament));
  const games = tournament.rounds.flatMap((round, index) =>
    round.filter(({ people }) => people.includes(rank.person)).map((game) => ({ game, index })),
  );

  function leave(bar: boolean) {
    onClose();
    withdraw(props, rank, bar);
  }

  return (
    <Sheet title={<bdi>{rank.name}</bdi>} onClose={onClose}>
      <div class="stack">
        {games.map(({ game, index }) => (
          <GameCard
            key={`${index} ${game.number}`}
            tournament={tournament}
            round={index}
            game={game}
            label={tournament.league ? "" : roundName(tournament, index)}
          />
        ))}
        {games.length === 0 && <p class="muted">{t("entrant.no-games")}</p>}
        {(own || admitted.value) && (
          <a class="button button-plain" href={paths.profile(rank.person)}>
            {t("entrant.profile")}
          </a>
        )}
        {inCharge && rank.out !== "withdrew" && (
          <Button onClick={() => leave(false)}>{t(own ? "withdraw.yes" : "remove.yes")}</Button>
        )}
        {inCharge && !own && (
          <Button look="danger" onClick={() => leave(true)}>
            {t("bar.yes")}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
