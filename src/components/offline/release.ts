/** The name of the `<meta>` that says which build a page is from. */
export const RELEASE_META = 'ensayo-release';
export const WORKER_FILE = 'ensayo-worker.js';

/** A build's files, as paths from its base with their sizes. */
export type Inventory = [path: string, bytes: number][];

export interface Release {
  /** The course's path, which starts and ends with a slash. */
  base: string;
  id: string;
}

/** What a page tells the worker: its release, its address, and those of the files that it has loaded. */
export interface Visit {
  id: string;
  page: string;
  loaded: string[];
}

export const inventoryPath = (id: string): string => `ensayo/inventory.${id}.json`;
export const isPage = (path: string): boolean => path === '' || path.endsWith('/');

/** Whether a file is named by its contents, and so is the same in every release that has it. */
export const isImmutable = (path: string): boolean => /^_astro\/|^ensayo\/.*\.[0-9a-f]{10}\.json$/.test(path);

export function releaseOfPage(base: string): Release | undefined {
  const id = document.querySelector<HTMLMetaElement>(`meta[name="${RELEASE_META}"]`)?.content;
  return id ? { base, id } : undefined;
}
