/** The temple's floor, which shares a phone's height between the seats' rows. */

import type { ComponentChildren } from "preact";
import { classes, narrow, useScene, useSize } from "../../../ui";
import { Piece } from "../art/Pieces";
import { VERBS } from "../moves";
import { COLOURS } from "../view";
import { t } from "../words";

/** What the temple and the legend need at the least. */
const ABOVE_ROWS_PX = 84;
/** From this room a seat, its tokens have a line of their own and bear their words. */
const TALL_ROW = { width: 375, height: 124 };
/** The frame's two bars, with a line to spare, so that a longer sentence changes no layout. */
const BARS_PX = 186;

interface Props {
  /** The ledger shows reserves alone, while the viewer takes jewels and once the game is over. */
  layout: "ledger" | "judging" | "revealing";
  temple: ComponentChildren;
  /** Names the list of seats. */
  label: string;
  /** Whether the rows offer tokens. */
  voting?: boolean;
  /** Ends a phone's legend. */
  note?: string | undefined;
  picker?: ComponentChildren;
  /** The seats' altars. */
  children: ComponentChildren;
}

export function Board({ layout, temple, label, voting, note, picker, children }: Props) {
  const [board, { width, height }] = useSize<HTMLDivElement>();
  const seats = useScene().players.length;
  const share = (room: number) => Math.floor((room - ABOVE_ROWS_PX) / seats);
  const tall =
    layout !== "ledger" &&
    width >= TALL_ROW.width &&
    share(Math.min(height, innerHeight - BARS_PX)) >= TALL_ROW.height;
  return (
    <div
      ref={board}
      class={classes("aztec-board", `aztec-${layout}`, tall && "aztec-tall")}
      style={{ "--row": `${share(height)}px` }}
    >
      {temple}
      {narrow.value && (
        <div class="aztec-legend" aria-hidden="true">
          {layout === "ledger" ? <ReserveLegend /> : <OfferingLegend tokens={voting && !tall} />}
          {note}
        </div>
      )}
      <ul class="aztec-altars" aria-label={label}>
        {children}
      </ul>
      {picker}
    </div>
  );
}

function ReserveLegend() {
  return (
    <>
      <span>{t("text-column.score")}</span>
      {COLOURS.map((colour) => (
        <Piece key={colour} name={`jewel-${colour}`} />
      ))}
      <Piece name="stone" />
      <span class="aztec-legend-artefacts">
        <Piece name="artefact" />
        <span>{t("text-column.artefacts")}</span>
      </span>
      <span>{t("duo")}</span>
    </>
  );
}

function OfferingLegend({ tokens }: { tokens: boolean | undefined }) {
  return (
    <>
      <span class="aztec-legend-card">{t("text-column.card")}</span>
      <span class="aztec-legend-claim">{t("text-column.claim")}</span>
      {tokens &&
        VERBS.map((verb) => (
          <b key={verb} class="aztec-title">
            <Piece name={verb} size={14} /> {t(`token-${verb}`)}
          </b>
        ))}
    </>
  );
}
