/** Which move each thing on the table stands for. The view's quotes say which of them apply. */

import { type BuildingId, type CharacterId, type DistrictId, NAMING_VERBS } from "../view";
import type { Controls, Offer } from "./controls";

export interface Target {
  offer: Offer | null;
  /** Whether a hint or a review points at it. */
  suggested: boolean;
}

/** `offered` narrows the moves that concern a thing to those that a touch means just now. */
function target(controls: Controls, moves: string[], offered: (string | false)[] = moves): Target {
  return { offer: controls.offer(...offered), suggested: controls.suggests(...moves) };
}

export function characterTarget(controls: Controls, character: CharacterId): Target {
  const moves = ["pick", "drop", ...NAMING_VERBS].map((verb) => `${verb} ${character}`);
  return target(controls, moves);
}

export function handTarget(controls: Controls, district: DistrictId): Target {
  const [build, discard, give] = [`build ${district}`, `discard ${district}`, `give ${district}`];
  const building = controls.view.step === "turn" && controls.aim !== "discard";
  return target(controls, [build, discard, give], building ? [build] : [discard, give]);
}

export function trayTarget(controls: Controls, district: DistrictId): Target {
  return target(controls, [`keep ${district}`, `steal ${district}`]);
}

export function buildingTarget(controls: Controls, seat: number, building: BuildingId): Target {
  const attacks = [`destroy ${seat} ${building}`, `claim ${seat} ${building}`];
  if (seat !== controls.view.seat) return target(controls, attacks);
  const use = `use ${building.replace("+", "")}`;
  const own = [...attacks, `offer ${building}`, `decorate ${building}`];
  return target(controls, [...own, use], [controls.aim !== "decorate" && use, ...own]);
}

export function seatTarget(controls: Controls, seat: number): Target {
  const moves = [`crown ${seat}`, `swap ${seat}`, `look ${seat}`];
  const aimed = controls.aim === "swap" || controls.aim === "look";
  return target(controls, moves, [`crown ${seat}`, aimed && `${controls.aim} ${seat}`]);
}
