import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { useLoaded } from "../hooks";
import { paths } from "../router";
import { linkTo } from "../server/info";
import { fetchSummaries } from "../server/summaries";
import { ShareLink } from "./ShareLink";

export function SendSeats({ onClose }: { onClose(): void }) {
  const { value, error } = useLoaded(fetchSummaries, []);
  const seats = value?.filter(({ summary }) => summary.status !== "over");
  return (
    <Sheet title={t("transfer.title")} onClose={onClose}>
      {seats?.length ? (
        <div class="stack">
          <p>{t("transfer.help", { count: seats.length })}</p>
          <ShareLink link={linkTo(paths.seats(seats))} label={t("private-link")} />
        </div>
      ) : (
        <p role="status">{error?.message ?? t(seats ? "transfer.none" : "loading")}</p>
      )}
    </Sheet>
  );
}
