import { Button, classes, GameIcon, narrow, showTip } from "../../../ui";
import { Recipe } from "../art/Cards";
import { ICONS } from "../art/icons";
import { TradePicture } from "../art/Pictures";
import { Changes, Coin, Cube, Points } from "../art/Pieces";
import { craftsmanInWords, craftsmanNote } from "../art/texts";
import { type Craftsman, times, type Bench as Work } from "../view";
import { t } from "../words";
import type { Hand } from "./useHand";

interface Props {
  id: string;
  craftsman: Craftsman;
  /** His work this round, the plan's included, and the uses that can be taken back. */
  work: Work;
  planned: number;
  /** Whether he could work once more, as he is or with the hammer. */
  canWork: boolean;
  /** The uses that a hint gives him. */
  hinted: number;
  hand: Hand;
  onMore(anchor: EventTarget | null): void;
  onLess(anchor: EventTarget | null): void;
  /** Something in hand is put on him. */
  onGiven(target: HTMLElement): void;
}

/** One craftsman at work: his card, a tray for each use, and what he brings. */
export function Bench(props: Props) {
  const { id, craftsman, planned, canWork, hand } = props;
  const { uses, most, hammered, output } = props.work;
  const { trade, capacity, automatic } = craftsman;
  const name = t(`trade-${trade}`);

  function onTouch({ currentTarget }: MouseEvent) {
    if (hand.held) props.onGiven(currentTarget as HTMLElement);
    else if (automatic) showTip(currentTarget, craftsmanInWords(craftsman));
    else props.onMore(currentTarget);
  }

  return (
    <li
      class={classes("pil-bench pil-paper parchment", props.hinted > 0 && "suggested")}
      data-bench={id}
    >
      <button
        type="button"
        class="pil-bench-face"
        data-target={id}
        aria-description={craftsmanNote(craftsman)}
        onClick={onTouch}
      >
        <TradePicture trade={trade} />
        <span class="pil-card-name">{narrow.value ? t(`brief-${trade}`) : name}</span>
        <Recipe craftsman={craftsman} />
        <small>{t(hammered ? "capacity-hammer" : "capacity", { count: capacity })}</small>
        <span class="pil-slots" aria-hidden="true" data-cubes={craftsman.takes.length}>
          {times(most, (index) => (
            <Slot key={index} craftsman={craftsman} full={index < uses} extra={index >= capacity} />
          ))}
        </span>
      </button>
      {props.hinted > 0 && (
        <span class="pil-advised pil-badge">{t("hinted-uses", { count: props.hinted })}</span>
      )}
      {hammered && planned > 0 && <Hammer hand={hand} />}
      {automatic ? (
        <small class="pil-stepper pil-centre">{t("automatic")}</small>
      ) : (
        <span class="pil-stepper pil-row">
          <Button
            icon="minus"
            label={t("stepper-minus", { label: name })}
            disabled={planned === 0}
            onClick={({ currentTarget }) => props.onLess(currentTarget)}
          />
          <output aria-label={name}>
            {uses}/{hammered ? most : capacity}
          </output>
          <Button
            icon="plus"
            class={canWork ? "pil-open" : "pil-faint"}
            label={t("stepper-plus", { label: name })}
            onClick={({ currentTarget }) => props.onMore(currentTarget)}
          />
        </span>
      )}
      <span class="pil-output">
        <Changes change={output} />
      </span>
    </li>
  );
}

function Slot({ craftsman, full, extra }: { craftsman: Craftsman; full: boolean; extra: boolean }) {
  const { takes, spends, shows, points } = craftsman;
  const cubes = shows ? [shows] : takes;
  return (
    <span
      class={classes("pil-slot pil-centre", extra && "pil-slot-extra", !full && "pil-slot-empty")}
    >
      {extra && !full ? (
        <GameIcon path={ICONS.hammer} />
      ) : (
        <>
          {cubes.map((resource, index) => (
            <Cube key={index} resource={resource} />
          ))}
          {spends > 0 && <Coin gold={spends} />}
          {cubes.length === 0 && spends === 0 && <Points points={points} />}
        </>
      )}
    </span>
  );
}

export function Hammer({ hand }: { hand: Hand }) {
  return (
    <button type="button" class="pil-hammer" aria-label={t("hammer")} {...hand.source("hammer")}>
      <GameIcon path={ICONS.hammer} outline={30} />
    </button>
  );
}
