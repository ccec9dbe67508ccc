import church from "game-icons/church";
import flowers from "game-icons/flower-pot";
import gate from "game-icons/medieval-gate";
import trail from "game-icons/trail";
import wheat from "game-icons/wheat";
import { GameIcon } from "../../../ui";
import type { Feature } from "../view";

const ICONS = { city: gate, road: trail, monastery: church, garden: flowers, field: wheat };

export function FeatureIcon({ feature, size = 20 }: { feature: Feature; size?: number }) {
  return <GameIcon path={ICONS[feature]} size={size} />;
}
