import { Button, classes, GameIcon, narrow, showTip } from "../../../ui";
import { ICONS } from "../art/icons";
import { Recipe } from "../cards/Cards";
import { TradePicture } from "../cards/Pictures";
import { craftsmanInWords, craftsmanNote } from "../cards/texts";
import { Changes, Coin, Cube, Points } from "../pieces";
import { type Craftsman, times } from "../view";
import { t } from "../words";
import type { Hand } from "./useHand";

interface Props {
  id: string;
  craftsman: Craftsman;
  /** This round's uses, the plan's included, and those of them that can be taken back. */
  uses: number;
  planned: number;
  /** Whether he could work once more, as he is or with the hammer. */
  canWork: boolean;
  hammerOut: boolean;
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
  const { id, craftsman, uses, planned, canWork, hand } = props;
  const { trade, capacity, automatic } = craftsman;
  const name = t(`trade-${trade}`);
  const hammered = uses > capacity;
  const spare = props.hammerOut && craftsman.takes_hammer;

  function onTouch({ currentTarget }: MouseEvent) {
    if (hand.held) props.onGiven(currentTarget as HTMLElement);
    else if (automatic) showTip(currentTarget, craftsmanInWords(craftsman));
    else props.onMore(currentTarget);
  }

  return (
    <li class={classes("pil-bench parchment", props.hinted > 0 && "suggested")} data-bench={id}>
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
          {times(capacity + Number(spare), (index) => (
            <Slot key={index} craftsman={craftsman} full={index < uses} extra={index >= capacity} />
          ))}
        </span>
      </button>
      {props.hinted > 0 && (
        <span class="pil-advised">{t("hinted-uses", { count: props.hinted })}</span>
      )}
      {hammered && planned > 0 && <Hammer hand={hand} />}
      {automatic ? (
        <small class="pil-stepper">{t("automatic")}</small>
      ) : (
        <span class="pil-stepper">
          <Button
            icon="minus"
            label={t("stepper-minus", { label: name })}
            disabled={planned === 0}
            onClick={({ currentTarget }) => props.onLess(currentTarget)}
          />
          <output aria-label={name}>
            {uses}/{capacity + Number(hammered)}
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
        <Changes
          change={{
            points: uses * craftsman.points,
            gold: uses * (craftsman.gold - craftsman.spends),
          }}
        />
      </span>
    </li>
  );
}

function Slot({ craftsman, full, extra }: { craftsman: Craftsman; full: boolean; extra: boolean }) {
  const { takes, spends, shows, points } = craftsman;
  const cubes = shows ? [shows] : takes;
  return (
    <span class={classes("pil-slot", extra && "pil-slot-extra", !full && "pil-slot-empty")}>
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
