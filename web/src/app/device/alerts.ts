/** Web Push, and installing the site. Both need HTTPS, and nothing else depends on them. */

import { signal } from "@preact/signals";
import { language, t } from "../../ui/i18n";
import { request, tablePath } from "../server/api";
import { server } from "../server/info";
import { fetchSummaries } from "../server/summaries";
import { alertsOn } from "./preferences";
import type { HeldSeat } from "./seats";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Set when the browser is ready to put the site on the home screen. */
export const installOffer = signal<InstallOffer | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer.value = event as InstallOffer;
});

export function startServiceWorker(): void {
  // A browser may refuse it, in a private window say. Only alerts are lost then.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
}

/** The message that says why this browser cannot have alerts, if it cannot. */
export function alertsObstacle(): string | null {
  if (!isSecureContext) return "alerts-need-https";
  if (!navigator.serviceWorker || !("PushManager" in window)) return "alerts-unsupported";
  return null;
}

export async function setAlerts(on: boolean): Promise<void> {
  if (on && (await Notification.requestPermission()) !== "granted") {
    throw new Error(t("alerts-refused"));
  }
  const seats = (await fetchSummaries()).filter(({ summary }) => summary.status !== "over");
  if (on) await subscription();
  await Promise.all(seats.map(on ? subscribeSeat : unsubscribeSeat));
  alertsOn.value = on;
}

export async function subscribeSeat({ table, token }: HeldSeat): Promise<void> {
  const body = { ...(await subscription()).toJSON(), language: language.peek() };
  await request("PUT", tablePath(table, "/push"), { token, body });
}

async function unsubscribeSeat({ table, token }: HeldSeat): Promise<void> {
  await request("DELETE", tablePath(table, "/push"), { token });
}

async function subscription(): Promise<PushSubscription> {
  try {
    await navigator.serviceWorker.register("sw.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    const wanted = { userVisibleOnly: true, applicationServerKey: server().push_key };
    return await pushManager.subscribe(wanted).catch(async () => {
      // One made with a former key of the server's stands in the way.
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(wanted);
    });
  } catch (cause) {
    throw new Error(t("alerts-failed"), { cause });
  }
}
