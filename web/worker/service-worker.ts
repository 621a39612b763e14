/**
 * Shows notifications, and a page of our own when the server cannot be reached.
 *
 * It caches no file, so it cannot keep an old build alive.
 */

import { offlinePage } from "./offline";
import { resubscribe } from "./resubscribe";

declare const self: ServiceWorkerGlobalScope;

/** The JSON of Declarative Web Push, which Safari shows by itself. */
interface Message {
  notification: { title: string; body: string; navigate: string };
}

/** The Static Routing API, which only newer browsers have. */
interface Routing {
  addRoutes?(rules: { condition: { requestMode: RequestMode }; source: "network" }[]): unknown;
}

self.addEventListener("install", (event) => {
  void self.skipWaiting();
  // Otherwise each request of a page waits for this worker to wake and decline it.
  (event as Routing).addRoutes?.([
    { condition: { requestMode: "cors" }, source: "network" },
    { condition: { requestMode: "no-cors" }, source: "network" },
  ]);
});

self.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  // A status past 501 is a proxy's or a tunnel's word that the server is down.
  const oursIfDown = (answer: Response) => (answer.status > 501 ? offlinePage() : answer);
  event.respondWith(fetch(event.request).then(oursIfDown, offlinePage));
});

self.addEventListener("push", (event) => {
  if (!event.data) return;
  const { title, body, navigate } = (event.data.json() as Message).notification;
  // This browser's seat is saved at the worker's own address, whichever one the server knows.
  const link = `${self.registration.scope}r/${navigate.split("/").pop()}`;
  // By its tag, a room's new notification replaces its last.
  const options = { body, data: link, tag: link, renotify: true, icon: "icon-192.png" };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("pushsubscriptionchange", (event) => {
  (event as ExtendableEvent).waitUntil(resubscribe());
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

async function show(link: string): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => url.split("#")[0] === link);
  return open ? open.focus() : self.clients.openWindow(link);
}
