/** Web Push, and installing the site. Both need HTTPS, and nothing else depends on them. */

import { effect, signal } from "@preact/signals";
import { language, t } from "../../ui/i18n";
import { go, paths, route } from "../router";
import { request } from "../server/api";
import { me, server } from "../server/info";
import { alertsOn } from "./preferences";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Where `sw.js` finds what it needs to renew the subscription while no page is open. */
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
  navigator.serviceWorker?.register("sw.js").catch(() => {});
  // At each visit too: the browser may have replaced the subscription without a word.
  effect(() => {
    if (me.value && language.value && alertsOn.peek()) subscribe().catch(() => {});
  });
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
  // Whoever is nobody yet is subscribed on sitting down.
  await (me.peek() ? subscribe() : subscription());
}

/** For this device alone: the person's other devices keep their alerts. */
async function turnOff(): Promise<void> {
  const worker = await navigator.serviceWorker.getRegistration();
  const current = await worker?.pushManager.getSubscription();
  if (current && me.peek()) {
    await request("DELETE", "api/me/push", { body: { endpoint: current.endpoint } });
  }
  await caches.delete(NOTES);
  await current?.unsubscribe();
}

async function subscribe(): Promise<void> {
  const body = { ...(await subscription()).toJSON(), language: language.peek() };
  await request("PUT", "api/me/push", { body });
  const note = { language: body.language, key: server().push_key };
  await (await caches.open(NOTES)).put("note", new Response(JSON.stringify(note)));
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
