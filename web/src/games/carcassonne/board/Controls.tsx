import { useState } from "preact/hooks";
import { Button, narrow, remembered } from "../../../ui";
import type { Camera } from "../camera/camera";
import type { View } from "../view";
import { t } from "../words";
import { ZOOM_STEP } from "./keys";
import { TilesLeft } from "./TilesLeft";

export const fieldsShown = remembered("carcassonne-fields", false);

/** The aids on the left, and the zoom on the right. */
export function Controls({ view, camera }: { view: View; camera: Camera }) {
  const [counting, setCounting] = useState(false);
  const named = (key: string) => ({
    label: t(key),
    children: <span>{t(narrow.value ? `${key}.short` : key)}</span>,
  });
  return (
    <>
      <div class="cc-controls cc-aids">
        {view.aids && view.options.farmers && (
          <Button
            icon="eye"
            pressed={fieldsShown.value}
            onClick={() => {
              fieldsShown.value = !fieldsShown.value;
            }}
            {...named("show-fields")}
          />
        )}
        {view.aids && !view.over && (
          <Button icon="layers" onClick={() => setCounting(true)} {...named("show-tiles")} />
        )}
      </div>
      <div class="cc-controls cc-zoom" data-repeats>
        <Button icon="plus" label={t("zoom-in")} onClick={() => camera.zoomBy(ZOOM_STEP)} />
        <Button icon="minus" label={t("zoom-out")} onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
        <Button icon="fit" label={t("zoom-all")} onClick={() => camera.showAll()} />
      </div>
      {counting && <TilesLeft view={view} onClose={() => setCounting(false)} />}
    </>
  );
}
