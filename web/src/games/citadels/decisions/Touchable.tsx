import type { ComponentChildren } from "preact";
import { classes, hoverTip, showTip } from "../../../ui";
import { type Card, CardText, cardLabel, hasPower } from "../cards/texts";
import { moveLabel, refusalTag, refusalText } from "../moves";
import { useControls } from "./controls";
import type { Target } from "./targets";

interface Props extends Partial<Target> {
  card: Card;
  /** Its place in its row, which tells twins apart. */
  place?: number;
  /** What a screen reader should add to the card's name. */
  remark?: string | null | false;
  /** Leaves it out of the tab order unless it can be chosen: a sheet also gives its text. */
  aside?: boolean;
  /** Its text already stands beside it, so choosing it shows no tip. */
  explained?: boolean;
  /** Only drawn, since it is too small: a cover over it takes the touch. */
  covered?: boolean;
  class?: string | false;
  children: ComponentChildren;
}

/** A card that is chosen when touched if it can be, and otherwise says what it is, and why not. */
export function Touchable(props: Props) {
  const { card, offer = null, suggested, place, remark, aside, explained, children } = props;
  const controls = useControls();
  const open = Boolean(offer?.open);
  const chosen = controls.isChosen(offer, place);
  const look = classes(
    "citadels-touchable",
    open && "offered",
    chosen && "chosen",
    suggested && "suggested",
    props.class,
  );
  if (props.covered) {
    return (
      <span class={look} data-card={card} aria-hidden="true">
        {children}
      </span>
    );
  }

  const needsTip = hasPower(card) && !explained;
  const tip = (
    <CardText card={card} cast={controls.view.cast}>
      {offer?.refusal && <p class="loss">{refusalText(offer.refusal)}</p>}
    </CardText>
  );

  function onClick({ currentTarget }: MouseEvent) {
    if (!open || (needsTip && !chosen)) showTip(currentTarget, tip);
    if (offer?.open) controls.choose(offer.move, place);
  }

  const action = offer?.open ? moveLabel(offer.move, controls) : refusalTag(offer?.refusal);
  return (
    <button
      type="button"
      class={look}
      data-card={card}
      data-move={open ? offer?.move : undefined}
      aria-pressed={open ? chosen : undefined}
      tabIndex={aside && !open ? -1 : 0}
      onClick={onClick}
      {...(needsTip && hoverTip(tip))}
    >
      <span class="drawing" aria-hidden="true">
        {children}
      </span>
      <span class="unseen">{cardLabel(card, remark, action)}</span>
    </button>
  );
}
