import { arrive, flySeveral, useNewEvents } from "../../../ui";
import { Cube } from "../art/Pieces";
import type { Event, Table } from "../view";

/** Builders walk from the bag to their spaces, and traded cubes cross the table. */
export function useFlights({ view, events }: Table): void {
  function actOut(event: Event, later: Event[]) {
    const panel = `.pil-seat-${event.seat}`;
    if (event.type === "builder_placed" && view.phase === 2) {
      const behind = later.filter((one) => one.type === event.type && one.space === event.space);
      const index = view.spaces[event.space].length - 1 - behind.length;
      const stand = `[data-stand="${event.space}-${index}"] .pil-builder`;
      // The player's own builder already stood there, as a preview.
      if (event.seat !== view.seat) arrive(document.querySelector(stand), ".pil-sack");
    } else if (event.type === "builder_drawn") {
      arrive(document.querySelector(".pil-hub .pil-builder, .pil-strip .pil-drawn"), ".pil-sack");
    } else if (event.type === "bought" || event.type === "sold") {
      const market = '[data-place="market"]';
      const [from, to] = event.type === "bought" ? [market, panel] : [panel, market];
      flySeveral(<Cube resource={event.resource} />, event.count, from, to);
    }
  }

  useNewEvents(events, (fresh) => {
    for (const [index, event] of fresh.entries()) actOut(event, fresh.slice(index + 1));
  });
}
