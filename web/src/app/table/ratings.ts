import type { RatingChangesOut } from "../../generated/wire";
import { useLoaded } from "../hooks";
import { persist, request, tablePath } from "../server/api";
import type { Table } from "../server/session";

/** The ratings of a rated table's players, and once it is over, what it made of them. */
export function useRatings({ id, rated, status, seats }: Table): RatingChangesOut["ratings"] {
  const load = () => request<RatingChangesOut>("GET", tablePath(id, "/ratings"));
  const inputs = [rated, status, seats.map((player) => player.id).join()];
  const { value } = useLoaded(async () => (rated ? persist(load) : undefined), inputs);
  return value?.ratings ?? [];
}

/** A question mark says that it is provisional. */
export function ratingText(rating: number, provisional = false): string {
  return provisional ? `${rating}?` : String(rating);
}
