import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

/** The build writes this ahead of the code: every file of one version, each with its digest. */
declare const FILES: PrecacheEntry[];

/** The little that is used of a service worker's types, which cannot be loaded beside the page's. */
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: MessageEvent & { waitUntil(work: unknown): void }) => void): void;
};

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });

// The tab of the first visit must work offline too.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Taking over drops the old version's files, so it waits while any other tab still runs on them. */
async function takeOver(asker: MessagePort | undefined): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const workbooks = pages.filter(({ url }) => url.replace(/(index\.html)?([?#].*)?$/, "") === self.registration.scope);
  asker?.postMessage(workbooks.length <= 1);
  if (workbooks.length <= 1) await self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
