/** The builders' spaces, and the cards that lie beside some of them. */

import type { ComponentChildren } from "preact";
import { classes, GameIcon, hoverTip, showTip } from "../../../ui";
import { ICONS } from "../art/icons";
import { Recipe, SpecialMark } from "../cards/Cards";
import { AdvantagePicture, TradePicture } from "../cards/Pictures";
import { advantageInWords, craftsmanInWords } from "../cards/texts";
import { type Picker, refusalOf } from "../picker";
import { Bag, Builder, Cube, Points, Worker } from "../pieces";
import { entry, type Space, times, useTable, type View } from "../view";
import { t } from "../words";

const CARD_SLOTS: Partial<Record<Space, number>> = { adv1: 0, adv2: 1, shiring1: 0, shiring2: 1 };

/** The id of the advantage or craftsman that a space brings, if any. */
export function cardAt(space: Space, view: View): string | null {
  const cards = space.startsWith("adv") ? view.kingsbridge : view.shiring;
  return cards[CARD_SLOTS[space] ?? -1] ?? null;
}

/** A space's name, or its card's. */
export function spaceName(space: Space, view: View): string {
  const card = cardAt(space, view);
  if (!card) return t(`space-${space}`);
  const craftsman = view.figures.craftsmen[card];
  return craftsman ? t(`trade-${craftsman.trade}`) : t(`advantage-${card}`);
}

export function spaceInWords(space: Space, view: View): string {
  const card = cardAt(space, view);
  if (!card) return t("titled", { title: t(`space-${space}`), text: t(`space-${space}.text`) });
  const craftsman = view.figures.craftsmen[card];
  return craftsman ? craftsmanInWords(craftsman) : advantageInWords(card, view.figures);
}

function Sign({ space, index }: { space: Space; index: number }) {
  const { figures } = useTable().view;
  switch (space) {
    case "bishop":
      return <GameIcon path={ICONS.bishop} />;
    case "king":
    case "court":
      return <GameIcon path={ICONS.court} />;
    case "priory":
      return <Points points={entry(figures.priory_points, index)} />;
    case "castle":
      return (
        <span class="pil-heap pil-grey">
          <Worker />
          <Worker />
        </span>
      );
    case "market":
      return <>{index + 1}</>;
    case "cathedral":
      return <Bag />;
    default:
      return <GameIcon path={ICONS.card} />;
  }
}

interface SpaceProps {
  space: Space;
  picker: Picker;
}

/** One builder's place. Those of a space fill in order, so only the next can be chosen. */
function Stand(props: SpaceProps & { index: number; children?: ComponentChildren }) {
  const { space, picker, index, children } = props;
  const { view, players } = useTable();
  const occupant = players[view.spaces[space][index] ?? -1];
  const next = index === view.spaces[space].length;
  const move = `place ${space}`;
  const allowed = picker.allows(move) || picker.allows(`${move} remigius`);
  const chosen = next && picker.chosen === move;
  const words = spaceInWords(space, view);
  const label = occupant ? `${words} ${t("occupied", { name: occupant.name })}` : words;

  function onClick({ currentTarget }: MouseEvent) {
    if (allowed && !occupant) picker.choose(move);
    else showTip(currentTarget, `${label} ${refusalOf(view, move) ?? ""}`);
  }

  return (
    <button
      type="button"
      class={classes(
        "pil-stand",
        allowed && next && "pil-open",
        chosen && "pil-chosen",
        next && picker.hints(move) && "pil-hinted",
      )}
      data-stand={`${space}-${index}`}
      data-move={allowed && next ? move : undefined}
      aria-pressed={allowed && next ? chosen : undefined}
      tabIndex={occupant || next ? 0 : -1}
      onClick={onClick}
      {...(picker.chosen === null && hoverTip(label))}
    >
      <span class="unseen">{label}</span>
      {children && <span aria-hidden="true">{children}</span>}
      <span class="pil-disc" aria-hidden="true">
        {!occupant && !chosen && <Sign space={space} index={index} />}
        {occupant && <Builder seat={occupant.seat} />}
        {chosen && view.seat !== null && <Builder seat={view.seat} />}
        {space === "king" && <Cube resource="metal" />}
      </span>
    </button>
  );
}

export function Stands({ space, picker }: SpaceProps) {
  const count = useTable().view.figures.spaces[space];
  return (
    <>
      {times(count, (index) => (
        <Stand key={index} space={space} picker={picker} index={index} />
      ))}
    </>
  );
}

export function AdvantageStand({ space, picker }: SpaceProps) {
  const { view } = useTable();
  const id = cardAt(space, view);
  const card = id && entry(view.figures.advantages, id);
  return (
    <Stand space={space} picker={picker} index={0}>
      {id && card ? (
        <span class="pil-tag parchment">
          <AdvantagePicture id={id} figures={view.figures} />
          <span>
            <b class="pil-card-name">{t(`brief-${id}.name`)}</b>
            <span>{t(`brief-${id}`, card)}</span>
            <small>{t(`kind-${card.kind}`)}</small>
          </span>
        </span>
      ) : (
        <span class="pil-tag pil-tag-empty" />
      )}
    </Stand>
  );
}

export function CraftsmanStand({ space, picker }: SpaceProps) {
  const { view } = useTable();
  const craftsman = view.figures.craftsmen[cardAt(space, view) ?? ""];
  return (
    <Stand space={space} picker={picker} index={0}>
      {craftsman ? (
        <span class="pil-tag parchment">
          <TradePicture trade={craftsman.trade} />
          {craftsman.special && <SpecialMark />}
          <span>
            <b class="pil-card-name">{t(`brief-${craftsman.trade}`)}</b>
            <span class="pil-tag-work">
              <Recipe craftsman={craftsman} />
              <span class="pil-times">×{craftsman.capacity}</span>
            </span>
          </span>
        </span>
      ) : (
        <span class="pil-tag pil-tag-empty" />
      )}
    </Stand>
  );
}
