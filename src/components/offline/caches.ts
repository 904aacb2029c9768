import { inventoryPath, type Inventory, isImmutable, isPage, type Release, RELEASE_META } from './release.js';

const AT_ONCE = 6;
export const MATCH = { ignoreSearch: true, ignoreVary: true };

/** Each release of each course has a cache of its own. */
export const cacheName = ({ base, id }: Release): string => `ensayo ${base} ${id}`;

/** The caches of the course's other releases, newest first. */
export async function otherCaches(release: Release): Promise<string[]> {
  const prefix = cacheName({ ...release, id: '' });
  return (await caches.keys())
    .filter((name) => name.startsWith(prefix) && name !== cacheName(release))
    .reverse();
}

export async function matchInOthers(release: Release, request: RequestInfo): Promise<Response | undefined> {
  for (const name of await otherCaches(release)) {
    const found = await caches.match(request, { ...MATCH, cacheName: name });
    if (found) return found;
  }
  return undefined;
}

const sizesByRelease = new Map<string, Map<string, number>>();

/** A file's size in bytes. Undefined for a file of another release, or if the list of files cannot be fetched. */
async function sizeOf(release: Release, path: string): Promise<number | undefined> {
  if (!sizesByRelease.has(release.id)) {
    const inventory = await fetchInventory(release).catch(() => undefined);
    if (inventory) sizesByRelease.set(release.id, new Map(inventory));
  }
  return sizesByRelease.get(release.id)?.get(path);
}

/** The release that a page says it is from. */
export async function releaseIn(page: Response): Promise<string | undefined> {
  return new RegExp(`name="${RELEASE_META}" content="(\\w+)"`).exec(await page.clone().text())?.[1];
}

/** Whether a reply may be stored: no error, nothing of another release, and no page in a missing file's place. */
export async function belongsTo(release: Release, path: string, response: Response): Promise<boolean> {
  if (response.status !== 200) return false;
  // Firefox takes a reply that broke off for a whole one. A host may add to a file, so longer is fine.
  const size = await sizeOf(release, path);
  if (size === undefined || (await response.clone().arrayBuffer()).byteLength < size) return false;
  if (isPage(path)) return (await releaseIn(response)) === release.id;
  return path.endsWith('.html') || !response.headers.get('content-type')?.includes('text/html');
}

/** Waits for all of a reply, and rejects if it breaks off. Handed half a body, a cache may wait for ever. */
export async function whenComplete(response: Response): Promise<Response> {
  await response.clone().arrayBuffer();
  return response;
}

/** Stores one file, unless it is there already. */
export async function storeFile(release: Release, path: string): Promise<void> {
  const [cache, url] = [await caches.open(cacheName(release)), release.base + path];
  if (await cache.match(url, MATCH)) return;
  const response = isImmutable(path)
    ? ((await matchInOthers(release, url)) ?? (await fetch(url)))
    : await fetch(url, { cache: 'no-cache' });
  if (!(await belongsTo(release, path, response))) throw new Error(`${url} is not of this release.`);
  await cache.put(url, response);
}

// Not a file of the site: its presence says that the cache is whole.
const wholeMark = ({ base }: Release): string => `${base}ensayo/whole`;

export async function isWhole(release: Release): Promise<boolean> {
  return (await caches.match(wholeMark(release), { cacheName: cacheName(release) })) !== undefined;
}

export async function anotherIsWhole(release: Release): Promise<boolean> {
  return (await matchInOthers(release, wholeMark(release))) !== undefined;
}

export async function fetchInventory(release: Release): Promise<Inventory> {
  const [cache, url] = [await caches.open(cacheName(release)), release.base + inventoryPath(release.id)];
  const stored = await cache.match(url, MATCH);
  if (stored) return stored.json() as Promise<Inventory>;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The list of files gave HTTP ${response.status}.`);
  const inventory = (await response.json()) as Inventory;
  await cache.put(url, new Response(JSON.stringify(inventory)));
  return inventory;
}

/** Stores the whole release. After a failure, another call goes on where this one stopped. */
export async function storeWhole(release: Release, onStored?: (bytes: number) => void): Promise<void> {
  const inventory = await fetchInventory(release);
  // Pages go last, so that a stored page has all that it needs.
  for (const pages of [false, true]) {
    const waiting = inventory.filter(([path]) => isPage(path) === pages).values();
    const storeWaiting = async (): Promise<void> => {
      for (const [path, bytes] of waiting) {
        await storeFile(release, path);
        onStored?.(bytes);
      }
    };
    for (const ended of await Promise.allSettled(Array.from({ length: AT_ONCE }, storeWaiting))) {
      if (ended.status === 'rejected') throw ended.reason;
    }
  }
  await (await caches.open(cacheName(release))).put(wholeMark(release), new Response());
}

export async function removeAll(release: Release): Promise<void> {
  for (const name of [cacheName(release), ...(await otherCaches(release))]) await caches.delete(name);
}
