/** The builders' spaces, and the cards that lie beside some of them. */

import type { ComponentChildren } from "preact";
import { classes, GameIcon, hoverTip, listOf, showTip } from "../../../ui";
import { ICONS } from "../art/icons";
import { Recipe, SpecialMark } from "../cards/Cards";
import { AdvantagePicture, TradePicture } from "../cards/Pictures";
import { advantageInWords, craftsmanInWords, inProse, titled } from "../cards/texts";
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
  if (!card) return titled(t(`space-${space}`), t(`space-${space}.text`, inProse(view.figures)));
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

/** A space's discs fill in order, so it is one button: a touch anywhere chooses the next. */
export function Stand({ space, picker, children }: SpaceProps & { children?: ComponentChildren }) {
  const { view, players } = useTable();
  const occupants = view.spaces[space];
  const size = view.figures.spaces[space];
  const move = `place ${space}`;
  const allowed = picker.allows(move) || picker.allows(`${move} remigius`);
  const chosen = picker.chosen === move;
  const names = listOf(occupants.map((seat) => entry(players, seat).name));
  const words = spaceInWords(space, view);
  const label = names ? `${words} ${t("occupied", { names, count: occupants.length })}` : words;

  function onClick(click: MouseEvent) {
    const stand = click.currentTarget as HTMLElement;
    if (!allowed) return showTip(stand, `${label} ${refusalOf(view, move) ?? ""}`);
    picker.press(move, click);
    // On a board too low to show everything, a phone's caption would hide it.
    stand.scrollIntoView({ block: "nearest" });
  }

  function disc(index: number) {
    const next = index === occupants.length;
    const seat = next && chosen ? view.seat : (occupants[index] ?? null);
    return (
      <span
        key={index}
        class={classes("pil-disc", next && "pil-next", index < occupants.length && "pil-filled")}
        style={{ "--depth": size - index }}
        data-stand={`${space}-${index}`}
        aria-hidden="true"
      >
        {seat === null ? <Sign space={space} index={index} /> : <Builder seat={seat} />}
        {space === "king" && <Cube resource="metal" />}
      </span>
    );
  }

  return (
    <button
      type="button"
      class={classes(
        "pil-stand",
        allowed && "pil-open",
        chosen && "pil-chosen",
        picker.hints(move) && "pil-hinted",
      )}
      data-move={allowed ? move : undefined}
      aria-pressed={allowed ? chosen : undefined}
      onClick={onClick}
      {...(picker.chosen === null && hoverTip(label))}
    >
      <span class="unseen">{label}</span>
      {children && <span aria-hidden="true">{children}</span>}
      {times(size, disc)}
    </button>
  );
}

export function AdvantageStand({ space, picker }: SpaceProps) {
  const { view } = useTable();
  const id = cardAt(space, view);
  const card = id && entry(view.figures.advantages, id);
  return (
    <Stand space={space} picker={picker}>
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
    <Stand space={space} picker={picker}>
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
