import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

// A new version takes over as soon as it has all its files, but reloads no page. The files of
// earlier versions stay until no tab can be running one. Nothing else is cached, so the API never is.

declare const self: ServiceWorkerGlobalScope;
/** Every file of this version, as the build lists them. */
declare const APP_FILES: PrecacheEntry[];

const precache = new PrecacheController();
precache.addToCacheList(APP_FILES);

self.addEventListener('install', (event) => {
  event.waitUntil(precache.install(event).then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

async function dropEarlierVersions(event: FetchEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { scope, installing, waiting } = self.registration;
  const isInUse = tabs.some(
    ({ id, url }) => id !== event.resultingClientId && url.startsWith(scope),
  );
  // The files of a version that is on its way share the cache.
  if (!isInUse && !installing && !waiting) await precache.activate(event);
}

self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.waitUntil(dropEarlierVersions(event));
});

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/^/] }));

// What an earlier version's tab asks for. An asset's name holds its hash, so any copy is the right one.
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);
