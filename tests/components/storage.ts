import { onTestFinished, vi } from 'vitest';

/** Like the real one, it has the stored keys as its own enumerable properties. */
export function useStorage(contents = {}) {
  const limit = { full: false, size: Infinity };
  const items = { ...contents };
  Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      const size = Object.entries({ ...items, [key]: text })
        .flat()
        .join('').length;
      if (limit.full || size > limit.size) throw new DOMException('', 'QuotaExceededError');
      items[key] = text;
    },
  });
  vi.stubGlobal('localStorage', items);
  onTestFinished(() => void vi.unstubAllGlobals());
  return { items, limit };
}
