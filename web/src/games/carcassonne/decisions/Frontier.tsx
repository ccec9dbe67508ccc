/** The empty squares beside the board: where the tile fits, where it does not, and why. */

import { useState } from "preact/hooks";
import { classes, Icon, listOf, showTip } from "../../../ui";
import { TilePicture } from "../art/TilePicture";
import { nameOf, onSquare, type Square, sameSquare, squaresOf } from "../board/squares";
import { placementsIn } from "../moves";
import { NEEDS, SIDES, type Table } from "../view";
import { t } from "../words";
import { describeNeeds } from "./misfit";
import { Spots } from "./Spots";
import type { Turn } from "./turn";

/** "a city to the north and a road to the west" */
function describeSides(features: (string | undefined)[]): string {
  const sides = SIDES.map((side, index) => ({ side, feature: features[index] }));
  return listOf(sides.filter(({ feature }) => feature).map((facts) => t("side-shows", facts)));
}

const describeGap = (needs: string) => describeSides([...needs].map((need) => NEEDS[need]));

export function Frontier({ table, turn }: { table: Table; turn: Turn | null }) {
  const { view, suggestion } = table;
  const dead = squaresOf(view.over ? [] : (view.aids?.dead ?? []));
  const open = squaresOf(turn ? [] : view.squares);
  const [suggested] = placementsIn(suggestion?.moves ?? [], view);

  return (
    <>
      {view.frontier.map(([x, y, needs]) => {
        const square = { x, y };
        const key = nameOf(square);
        const here = (other?: Square) => sameSquare(square, other);
        if (turn?.firstAt(square)) {
          const hinted =
            here(suggested) &&
            turn.tile === suggested?.tile &&
            (!turn.draft || turn.draft.rotation === suggested.rotation);
          return <Target key={key} {...{ square, needs, turn, table, hinted }} />;
        }
        if (turn?.placing || dead.some(here)) {
          return <Closed key={key} {...{ square, needs, turn }} dead={dead.some(here)} />;
        }
        return (
          open.some(here) && <div key={key} class="cc-square cc-open" style={onSquare(square)} />
        );
      })}
      {!turn && suggested && (
        <div class="cc-square cc-draft cc-ghost suggested" style={onSquare(suggested)}>
          <TilePicture {...suggested} />
        </div>
      )}
    </>
  );
}

interface TargetProps {
  square: Square;
  needs: string;
  turn: Turn;
  table: Table;
  hinted: boolean;
}

/** A legal square. Its button stays when the tile is tried there, so the keyboard's place does. */
function Target({ square, needs, turn, table, hinted }: TargetProps) {
  const [pointed, setPointed] = useState(false);
  const draft = sameSquare(square, turn.draft) ? turn.draft : undefined;
  const shown = draft ?? (pointed ? turn.firstAt(square) : undefined);
  const ways = turn.waysAt(square).length;
  const facts = { square: nameOf(square), ways };

  function onClick(event: MouseEvent) {
    if (!draft) turn.tryAt(square);
    else if (turn.canTurn) turn.rotate();
    else showTip(event.currentTarget, t(turn.whyFixed));
  }

  return (
    <div
      class={classes("cc-square", draft && "cc-draft", hinted && "suggested")}
      style={onSquare(square)}
    >
      <button
        type="button"
        class="cc-target"
        data-square={nameOf(square)}
        aria-label={
          draft
            ? t("square-tried", { ...facts, sides: describeSides(turn.withTile?.edges ?? []) })
            : t("square-open", { ...facts, sides: describeGap(needs) })
        }
        onClick={onClick}
        onPointerEnter={({ pointerType }) => setPointed(pointerType === "mouse")}
        onPointerLeave={() => setPointed(false)}
        onFocus={({ currentTarget }) =>
          setPointed(pointed || currentTarget.matches(":focus-visible"))
        }
        onBlur={() => setPointed(false)}
      >
        {shown && <TilePicture {...shown} />}
        {!shown && <Icon name={ways > 1 ? "rotate" : "plus"} />}
        {!shown && ways > 1 && ways}
        {!shown && ways > 1 && <small>{t("ways")}</small>}
        {draft && ways > 1 && <Icon name="rotate" class="cc-handle" />}
      </button>
      {draft && <Spots tile={draft} turn={turn} table={table} hinted={hinted} />}
    </div>
  );
}

type ClosedProps = { square: Square; needs: string; turn: Turn | null; dead: boolean };

function Closed({ square, needs, turn, dead }: ClosedProps) {
  const misfit = sameSquare(square, turn?.misfit) ? turn?.misfit : undefined;

  function explain({ currentTarget }: MouseEvent) {
    if (turn?.placing) turn.showMisfit(misfit ? undefined : square);
    else showTip(currentTarget, t("square-dead", { needs: describeNeeds(needs) }));
  }

  return (
    <button
      type="button"
      class={classes("cc-square cc-closed", dead && "cc-dead", misfit && "cc-misfit")}
      style={onSquare(square)}
      tabIndex={-1}
      aria-label={t("square-closed", { square: nameOf(square), sides: describeGap(needs), dead })}
      onClick={explain}
    >
      {dead && !misfit && <Icon name="close" />}
      {misfit && <TilePicture {...misfit} />}
      {misfit?.side && (
        <span
          class="cc-clash"
          data-side={misfit.side}
          style={{ rotate: `${90 * SIDES.indexOf(misfit.side)}deg` }}
        >
          <Icon name="close" />
        </span>
      )}
    </button>
  );
}
