import { createStore, get, set, type UseStore } from 'idb-keyval';
import type { Files } from '../../core/json.js';
import { coursePrefix, LocalShelf } from '../storage/local-shelf.js';

/** A key that is always written, so that its absence shows that something emptied the storage. */
const MARK = 'opened';

let database: UseStore | undefined;

/** As much of `Storage` as the site's pages use. Its own properties are its keys. */
class MemoryStorage {
  getItem(key: string): string | null {
    return Object.hasOwn(this, key) ? (Reflect.get(this, key) as string) : null;
  }

  setItem(key: string, text: string): void {
    if (this.getItem(key) === text) return;
    Reflect.set(this, key, String(text));
    dispatchEvent(new StorageEvent('storage', { key }));
  }

  removeItem(key: string): void {
    if (!Object.hasOwn(this, key)) return;
    Reflect.deleteProperty(this, key);
    dispatchEvent(new StorageEvent('storage', { key }));
  }
}

/** A learner's shelves on an origin that is not ours, where the browser may deny them and the platform may empty them. */
export class BrowserCopy {
  /** Whether the shelves are only in memory, and so are lost when this page closes. */
  isInMemory = false;
  private readonly shelves: LocalShelf;
  private spare: Files = {};

  constructor(private readonly scope: string) {
    this.shelves = new LocalShelf(coursePrefix(scope));
  }

  /** The site's pages take their `localStorage` from this page, so they follow. */
  moveToMemory(): void {
    const stored = this.shelves.read();
    Object.defineProperty(window, 'localStorage', { value: new MemoryStorage(), configurable: true });
    for (const [name, text] of Object.entries(stored)) this.shelves.write(name, text);
    this.isInMemory = true;
  }

  async open(): Promise<void> {
    this.spare = (await this.useDatabase((store) => get<Files>(this.scope, store))) ?? {};
    this.refill();
  }

  /** If the storage was emptied, restores it from the spare copy, without overwriting what was written since. */
  refill(): void {
    const stored = this.shelves.read();
    if (MARK in stored) return;
    const missing = Object.entries({ ...this.spare, [MARK]: 'yes' }).filter(([name]) => !(name in stored));
    if (!missing.some(([name, text]) => this.shelves.write(name, text))) return;
    this.moveToMemory();
    this.refill();
  }

  keepSpare(): void {
    this.spare = this.shelves.read();
    if (!this.isInMemory) void this.useDatabase((store) => set(this.scope, this.spare, store));
  }

  private async useDatabase<Value>(use: (store: UseStore) => Promise<Value>): Promise<Value | undefined> {
    try {
      // The number in the name is the format's version.
      return await use((database ??= createStore('ensayo-scorm-1', 'shelves')));
    } catch {
      // The shelves themselves, and the platform, still have the work.
      return undefined;
    }
  }
}
