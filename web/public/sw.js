// Shows turn alerts. It serves no file, so a page is never older than its server.

// Where `alerts.ts` notes how it subscribed, since a worker cannot read localStorage.
const NOTES = `alerts ${self.registration.scope}`;
const PATIENCE_MS = 300;

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, table } = event.data.json();
  const alert = { body, tag: table, renotify: true, icon: "icon-192.png", data: { table } };
  event.waitUntil(self.registration.showNotification(title, alert));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data.table));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew()));

async function showTable(table) {
  const { scope } = self.registration;
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const pages = windows.filter((page) => page.url.startsWith(scope));
  const shown = await Promise.all(pages.map(tableShownBy));
  // They are listed from the last one used.
  const page = pages[shown.indexOf(table)] ?? pages[0];
  if (!page) return self.clients.openWindow(`${scope}#/t/${table}`);
  page.postMessage({ show: table });
  return page.focus();
}

/** A client's `url` is the one that it was loaded at, so only the page knows where it is now. */
function tableShownBy(page) {
  return new Promise((answer) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answer(data);
    setTimeout(answer, PATIENCE_MS); // A frozen tab says nothing.
    page.postMessage({ ask: "table" }, [port2]);
  });
}

/** Tells the server of this browser's new subscription. The cookie says whose it is. */
async function renew() {
  const note = await (await (await caches.open(NOTES)).match("note"))?.json();
  if (!note) return;
  const { pushManager } = self.registration;
  const subscription =
    (await pushManager.getSubscription()) ??
    (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: note.key }));
  await fetch("api/me/push", {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    referrerPolicy: "same-origin",
    body: JSON.stringify({ ...subscription.toJSON(), language: note.language }),
  });
}
