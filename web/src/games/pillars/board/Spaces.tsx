/** The builders' spaces, and the cards that lie beside some of them. */

import { classes, GameIcon, hoverTip, listOf, showTip } from "../../../ui";
import { Recipe, SpecialMark } from "../art/Cards";
import { ICONS } from "../art/icons";
import { AdvantagePicture, TradePicture } from "../art/Pictures";
import { Bag, Builder, Cube, Points, Worker } from "../art/Pieces";
import { CARD_SLOTS, cardAt, spaceInWords } from "../art/texts";
import type { Picker } from "../decisions/picker";
import { refusalOf } from "../moves";
import { entry, type Space, times, useTable } from "../view";
import { t } from "../words";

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

/** A space's discs fill in order, so it is one button: a touch anywhere chooses the next. */
export function Stand({ space, picker }: { space: Space; picker: Picker }) {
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
        "pil-stand pil-row",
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
      {space in CARD_SLOTS && <Tag id={cardAt(space, view)} />}
      {times(size, disc)}
    </button>
  );
}

/** The card beside a space. Once it is taken, its room stays. */
function Tag({ id }: { id: string | null }) {
  const { figures } = useTable().view;
  const [advantage, craftsman] = [figures.advantages[id ?? ""], figures.craftsmen[id ?? ""]];
  return (
    <span class="pil-tag pil-paper parchment" aria-hidden="true">
      {id && advantage && (
        <>
          <AdvantagePicture id={id} figures={figures} />
          <span>
            <b class="pil-card-name">{t(`brief-${id}.name`)}</b>
            <span>{t(`brief-${id}`, advantage)}</span>
            <small>{t(`kind-${advantage.kind}`)}</small>
          </span>
        </>
      )}
      {craftsman && (
        <>
          <TradePicture trade={craftsman.trade} />
          {craftsman.special && <SpecialMark />}
          <span>
            <b class="pil-card-name">{t(`brief-${craftsman.trade}`)}</b>
            <span class="pil-tag-work pil-centre">
              <Recipe craftsman={craftsman} />
              <small>×{craftsman.capacity}</small>
            </span>
          </span>
        </>
      )}
    </span>
  );
}
