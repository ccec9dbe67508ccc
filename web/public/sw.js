// Shows turn alerts. It serves no file, so a page is never older than its server.

// Where `alerts.ts` notes each seat's subscription, since a worker cannot read localStorage.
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

// Each visit asks too: the change may have come offline, and some browsers never announce it.
self.addEventListener("message", (event) => {
  if (event.data === "renew") event.waitUntil(renew());
});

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

/** Tells the server of this browser's subscription, for each seat that has an older one. */
async function renew() {
  const notes = await caches.open(NOTES);
  for (const name of await notes.keys()) {
    const note = await (await notes.match(name))?.json();
    if (!note) continue;
    const { pushManager } = self.registration;
    const subscription =
      (await pushManager.getSubscription()) ??
      (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: note.key }));
    const { endpoint, keys } = subscription.toJSON();
    if (endpoint === note.endpoint && keys.auth === note.auth) continue;
    const reply = await fetch(`api/tables/${note.table}/push`, {
      method: "PUT",
      headers: { Authorization: `Bearer ${note.token}`, "Content-Type": "application/json" },
      body: JSON.stringify({ endpoint, keys, language: note.language, replaces: note.endpoint }),
    });
    if (reply.ok) {
      await notes.put(name, new Response(JSON.stringify({ ...note, endpoint, auth: keys.auth })));
    } else if ([401, 404, 409].includes(reply.status)) {
      await notes.delete(name); // The seat or its game is gone.
    }
  }
}
