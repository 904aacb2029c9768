import type { Files } from '../../core/json.js';
import { type SaveProblem, saveProblemOf, type Shelf, type ShelfKind } from './work-storage.js';

/** What every key of a course starts with. The number is the format's version. */
export const coursePrefix = (scope: string): string => `ensayo:1:${scope}:`;

export const shelfPrefix = (scope: string, kind: ShelfKind, owner: string): string =>
  `${coursePrefix(scope)}${kind}:${encodeURIComponent(owner)}:`;

/** The keys of `localStorage` with one prefix. Each file has its own key, so tabs that edit different files do not conflict. */
export class LocalShelf implements Shelf {
  constructor(private readonly prefix: string) {}

  read(): Files {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      return Object.fromEntries(
        keys.map((key) => [key.slice(this.prefix.length), localStorage.getItem(key) ?? '']),
      );
    } catch {
      return {};
    }
  }

  write(name: string, text: string | undefined): SaveProblem | undefined {
    try {
      if (text === undefined) localStorage.removeItem(this.prefix + name);
      else localStorage.setItem(this.prefix + name, text);
      return undefined;
    } catch (error) {
      return saveProblemOf(error);
    }
  }

  watch(listener: () => void, signal?: AbortSignal): void {
    addEventListener('storage', ({ key }) => key?.startsWith(this.prefix) && listener(), { signal });
    // A page gets no storage events while it is in the back/forward cache.
    addEventListener('pageshow', ({ persisted }) => persisted && listener(), { signal });
  }

  /** Calls back now if the shelf holds anything, and whenever another tab changes it. */
  whenUsed(listener: () => void, signal?: AbortSignal): void {
    this.watch(listener, signal);
    if (Object.keys(this.read()).length > 0) listener();
  }
}
