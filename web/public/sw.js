// Shows turn alerts. It caches nothing, so a page is never older than its server.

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

async function showTable(table) {
  const address = new URL(`#/t/${table}`, self.registration.scope).href;
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => page.url === address);
  return open ? open.focus() : self.clients.openWindow(address);
}
