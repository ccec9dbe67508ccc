/** The two tokens, and what each stands to win or lose. */

import { classes, type Player } from "../../../ui";
import { Change, Emblems, Piece } from "../art/Pieces";
import { VERBS, type Verb } from "../moves";
import type { Stake } from "../view";
import { t } from "../words";

interface TokensProps {
  rival: Player;
  chosen: string | null;
  suggested: string | undefined;
  onChoose(vote: string): void;
}

export function Tokens({ rival, chosen, suggested, onChoose }: TokensProps) {
  return (
    <div class="aztec-tokens">
      {VERBS.map((verb) => {
        const vote = `${verb} ${rival.seat}`;
        return (
          <button
            key={verb}
            type="button"
            class={classes("aztec-token", vote === suggested && "suggested")}
            aria-label={t("token-for", { token: t(`token-${verb}`), who: rival.name })}
            aria-pressed={vote === chosen}
            onClick={() => onChoose(vote)}
          >
            <Piece name={verb} size={28} />
            <span>{t(`token-${verb}`)}</span>
          </button>
        );
      })}
    </div>
  );
}

/** The tokens on a card: one of each kind, with the emblems of the seats that laid it. */
export function LaidTokens({ votes }: { votes: { voter: Player; verb: string }[] }) {
  return (
    <>
      {VERBS.map((verb) => {
        const voters = votes.filter((vote) => vote.verb === verb).map(({ voter }) => voter);
        return (
          voters.length > 0 && (
            <span key={verb} class="aztec-laid">
              <Piece name={verb} size={30} label={t(`laid-${verb}`)} />
              <Emblems players={voters} size={18} />
            </span>
          )
        );
      })}
    </>
  );
}

export function StakeCard({ verb, stake }: { verb: Verb; stake: Stake }) {
  const truths = verb === "believe" ? (["honest", "liar"] as const) : (["liar", "honest"] as const);
  return (
    <div class={`aztec-stakes aztec-stakes-${verb} parchment`}>
      <b class="aztec-title">
        <Piece name={verb} size={26} /> {t(`token-${verb}`)}
      </b>
      {truths.map((truth) => (
        <p key={truth}>
          <span>
            <b>{t(`stake-${truth}`)}</b>
            {t("stake-stones", { verb, change: stake[truth] })}
          </span>
          <Change name="stone" by={stake[truth]} />
        </p>
      ))}
      {verb === "accuse" && (
        <p>
          <span>{t("stake-together")}</span>
          <Change name="artefact" by={1} />
        </p>
      )}
    </div>
  );
}
