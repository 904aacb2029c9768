import { clearAllMocks, fn, isMockFunction, resetAllMocks, restoreAllMocks, spyOn } from '@vitest/spy';
import { timerActions, timerQueries } from './fake-timers.js';
import { pause } from './real-time.js';
import { refusingMissing } from './unsupported.js';
import { waitFor, waitUntil } from './waiting.js';

/** What `vi` needs from the place it runs in. */
export interface ViHost {
  resetModules(): void;
  /** The object to change in order to redirect `target[key]`. It throws for a built-in that stays frozen. */
  redirect(target: object, key: PropertyKey): object;
}

export function createVi(host: ViHost): object {
  const stubbed = new Map<PropertyKey, PropertyDescriptor | undefined>();
  const actions = {
    ...timerActions,
    clearAllMocks,
    resetAllMocks,
    restoreAllMocks,
    resetModules: host.resetModules,
    stubGlobal(name: PropertyKey, value: unknown): void {
      if (!stubbed.has(name)) stubbed.set(name, Object.getOwnPropertyDescriptor(globalThis, name));
      Object.defineProperty(globalThis, name, {
        value,
        writable: true,
        configurable: true,
        enumerable: true,
      });
    },
    unstubAllGlobals(): void {
      for (const [name, original] of stubbed) {
        if (original) Object.defineProperty(globalThis, name, original);
        else Reflect.deleteProperty(globalThis, name);
      }
      stubbed.clear();
    },
  };

  const members: Record<string, unknown> = {
    ...timerQueries,
    fn,
    isMockFunction,
    waitFor,
    waitUntil,
    spyOn: (target: object, key: PropertyKey, ...rest: unknown[]) =>
      Reflect.apply(spyOn, undefined, [host.redirect(target, key), key, ...rest]) as unknown,
    mocked: (item: unknown) => item,
    defineHelper: (helper: unknown) => helper,
    dynamicImportSettled: () => pause(0),
  };
  const vi = refusingMissing(members, 'vi.');
  for (const [name, action] of Object.entries(actions)) {
    members[name] = (...args: unknown[]) => {
      const result: unknown = Reflect.apply(action, undefined, args);
      return result instanceof Promise ? result.then(() => vi) : vi;
    };
  }
  return vi;
}
