// A page is asked of the network first, so a reload always brings the newest release. Its scripts and graders are
// named by their contents, so it never gets another release's, and this worker never reloads it.
import { CacheFirst, NetworkFirst, registerRoute } from '../../vendor/workbox.js';
import {
  anotherIsWhole,
  belongsTo,
  cacheName,
  fetchInventory,
  MATCH,
  matchInOthers,
  otherCaches,
  releaseIn,
  storeFile,
  storeWhole,
  whenComplete,
} from './caches.js';
import { isImmutable, type Release, type Visit } from './release.js';

export interface WorkerSettings {
  release: Release;
  /** The files that are not pages, not of the search and not named by their contents. */
  plainFiles: string[];
  offlinePage: string;
}

interface WorkerEvent {
  data: Visit;
  waitUntil(work: Promise<unknown>): void;
}

declare const SETTINGS: WorkerSettings;
// The worker's own types cannot share a program with the DOM's.
declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

/** Pages that are still open, or were last visited in an earlier release, need that release's files. */
const EARLIER_RELEASES_KEPT = 2;
const NETWORK_TIMEOUT_SECONDS = 5;

const { release, plainFiles, offlinePage } = SETTINGS;
const pathOf = (url: string): string => new URL(url, location.href).pathname.slice(release.base.length);
const pagePathOf = (url: string): string =>
  pathOf(url)
    .replace(/index\.html$/, '')
    .replace(/[^/]$/, '$&/');
const isInside = (url: URL): boolean =>
  url.origin === location.origin && url.pathname.startsWith(release.base);

/** Another site may live under the course's path, and its files are left alone. */
function isOwnFile(url: URL): boolean {
  const path = pathOf(url.href);
  return isInside(url) && (isImmutable(path) || path.startsWith('pagefind/') || plainFiles.includes(path));
}

async function storedPage(request: Request): Promise<Response | undefined> {
  const url = release.base + pagePathOf(request.url);
  return (
    (await caches.match(url, { ...MATCH, cacheName: cacheName(release) })) ?? matchInOthers(release, url)
  );
}

/** Whether the last page shown is of a later release, whose own worker has not taken over yet. */
let isSuperseded = Promise.resolve(false);

const storedFiles = new CacheFirst({
  cacheName: cacheName(release),
  matchOptions: MATCH,
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        (await belongsTo(release, pathOf(request.url), response)) ? response : null,
      fetchDidSucceed: ({ response }) => whenComplete(response),
      async cachedResponseWillBeUsed({ request, cachedResponse }) {
        if (cachedResponse || !isImmutable(pathOf(request.url))) return cachedResponse;
        const earlier = await matchInOthers(release, request);
        if (earlier) await storeFile(release, pathOf(request.url)).catch(() => undefined);
        return earlier;
      },
      handlerDidError: ({ request }) => matchInOthers(release, request),
    },
  ],
});

registerRoute(
  ({ url }) => isOwnFile(url),
  async (options) =>
    // The search and the files of `public/` keep their names from one release to the next.
    !isImmutable(pathOf(options.request.url)) && (await isSuperseded)
      ? fetch(options.request).catch(() => storedFiles.handle(options))
      : storedFiles.handle(options),
);

registerRoute(
  ({ url, request }) => request.mode === 'navigate' && isInside(url),
  new NetworkFirst({
    cacheName: cacheName(release),
    matchOptions: MATCH,
    networkTimeoutSeconds: NETWORK_TIMEOUT_SECONDS,
    plugins: [
      {
        cacheKeyWillBeUsed: async ({ request }) => release.base + pagePathOf(request.url),
        // A reply that came too late to be shown has loaded none of its files.
        cacheWillUpdate: async ({ request, response, state }) =>
          !state?.shownFromStore && (await belongsTo(release, pagePathOf(request.url), response))
            ? response
            : null,
        async fetchDidSucceed({ request, response, state }) {
          if (!state?.shownFromStore)
            isSuperseded = releaseIn(response).then(
              (id = release.id) => id !== release.id,
              () => false,
            );
          // A host that is down often answers with an error page, so the stored page is preferred to that.
          return (response.status >= 500 && (await storedPage(request))) || response;
        },
        async cachedResponseWillBeUsed({ request, state = {} }) {
          isSuperseded = Promise.resolve(false);
          return (state.shownFromStore = await storedPage(request));
        },
        handlerDidError: async () =>
          new Response(offlinePage, { status: 503, headers: { 'Content-Type': 'text/html;charset=utf-8' } }),
      },
    ],
  }),
);

async function install(): Promise<void> {
  // Stored at once, since the host drops this release's list of files when a later release is out.
  await fetchInventory(release);
  // A saved course stays whole: the earlier release serves until all of this one has arrived.
  if (await anotherIsWhole(release)) await storeWhole(release);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of (await otherCaches(release)).slice(EARLIER_RELEASES_KEPT)) await caches.delete(name);
  await self.clients.claim();
}

/** A page reports its visit again with each file that arrives, and must not be downloaded each time. */
const pagesBeingStored = new Set<string>();

/** Stores a page, and what it loaded before this worker was there to see it. */
async function storeVisit({ id, page, loaded }: Visit): Promise<void> {
  // This release's copy of the page would hide the earlier one, and have none of its files.
  if (id !== release.id) return;
  const files = loaded.filter((url) => isOwnFile(new URL(url)));
  await Promise.allSettled(files.map((url) => storeFile(release, pathOf(url))));
  const path = pagePathOf(page);
  if (pagesBeingStored.has(path)) return;
  pagesBeingStored.add(path);
  await Promise.allSettled([storeFile(release, path)]);
  pagesBeingStored.delete(path);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(storeVisit(event.data)));
