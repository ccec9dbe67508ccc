/** Web Push, and installing the site. Both need HTTPS, and nothing else depends on them. */

import { signal } from "@preact/signals";
import { language, t } from "../../ui/i18n";
import { go, paths, route } from "../router";
import { request, tablePath } from "../server/api";
import { server } from "../server/info";
import { fetchSummaries } from "../server/summaries";
import { alertsOn } from "./preferences";
import { type HeldSeat, heldSeats } from "./seats";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Where `sw.js` finds what it needs to renew each seat's subscription while no page is open. */
const NOTES = `alerts ${new URL(".", location.href)}`;

/** Set when the browser is ready to put the site on the home screen. */
export const installOffer = signal<InstallOffer | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer.value = event as InstallOffer;
});

export function startServiceWorker(): void {
  navigator.serviceWorker?.addEventListener("message", ({ data, ports }) => {
    const [page, table, replay] = route.peek().parts;
    const shown = page === "t" && !replay ? table : null;
    if (data.ask) ports[0]?.postMessage(shown);
    else if (data.show !== shown) go(paths.table(data.show));
  });
  // A browser may refuse it, in a private window say. Only alerts are lost then.
  navigator.serviceWorker
    ?.register("sw.js")
    .then(renewSubscriptions)
    .catch(() => {});
}

async function renewSubscriptions(): Promise<void> {
  if (!alertsOn.peek()) return;
  const notes = await caches.open(NOTES);
  const held = new Set(heldSeats.peek().map(noteName));
  for (const name of await notes.keys()) if (!held.has(name.url)) await notes.delete(name);
  (await navigator.serviceWorker.ready).active?.postMessage("renew");
}

function noteName({ token }: HeldSeat): string {
  return new URL(`notes/${token}`, location.href).href;
}

/** The message that says why this browser cannot have alerts, if it cannot. */
export function alertsObstacle(): string | null {
  if (!isSecureContext) return "alerts-need-https";
  if (!navigator.serviceWorker || !("PushManager" in window)) return "alerts-unsupported";
  return null;
}

export async function setAlerts(on: boolean): Promise<void> {
  await (on ? turnOn() : turnOff());
  alertsOn.value = on;
}

async function turnOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") throw new Error(t("alerts-refused"));
  const seats = await seatsInPlay();
  await subscription();
  await Promise.all(seats.map(subscribeSeat));
}

/** For this device alone: the same seats' other devices keep their alerts. */
async function turnOff(): Promise<void> {
  const worker = await navigator.serviceWorker.getRegistration();
  const current = await worker?.pushManager.getSubscription();
  if (current) {
    const body = { endpoint: current.endpoint };
    const drop = ({ table, token }: HeldSeat) =>
      request("DELETE", tablePath(table, "/push"), { token, body });
    await Promise.all((await seatsInPlay()).map(drop));
  }
  await caches.delete(NOTES);
  await current?.unsubscribe();
}

async function seatsInPlay(): Promise<HeldSeat[]> {
  return (await fetchSummaries()).filter(({ summary }) => summary.status !== "over");
}

export async function subscribeSeat(seat: HeldSeat): Promise<void> {
  const { table, token } = seat;
  const body = { ...(await subscription()).toJSON(), language: language.peek() };
  const notes = await caches.open(NOTES);
  const former = await (await notes.match(noteName(seat)))?.json();
  const replaces: string | undefined = former?.endpoint;
  await request("PUT", tablePath(table, "/push"), { token, body: { ...body, replaces } });
  const { endpoint, keys } = body;
  const key = server().push_key;
  const note = { table, token, endpoint, auth: keys?.auth, language: body.language, key };
  await notes.put(noteName(seat), new Response(JSON.stringify(note)));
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
