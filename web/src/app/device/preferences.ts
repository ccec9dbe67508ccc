import { remembered } from "../../ui/storage";

/** As it stands in the name field: empty until someone types one. */
export const playerName = remembered("name", "");
export const soundOn = remembered("sound", true);
export const alertsOn = remembered("alerts", false);
export const botLevel = remembered("bot-level", "medium");

/** Whether each kind of decision is explained the first time, and those that have been. */
export const explaining = remembered("explaining", true);
export const explained = remembered<string[]>("explained", []);

/** The guest who knows that this address is temporary, or who came with a code. */
export const toldOfAddress = remembered<string | null>("told-of-address", null);
