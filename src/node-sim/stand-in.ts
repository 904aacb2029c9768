import type { Method } from './shapes.js';

const originals = new WeakMap<object, object>();

/** The object behind a stand-in, or else the value itself. Private fields work only on the original. */
export function originalOf<Value>(value: Value): Value {
  return (originals.get(value as object) as Value | undefined) ?? value;
}

/** A proxy that behaves as `target`, except that `get` answers its reads and `call` its calls. */
export function standIn(target: object, get: (key: string | symbol) => unknown, call?: Method): object {
  // The proxy wraps a dummy, since a proxy of a frozen object must return that object's own members.
  const proxy = new Proxy(call ? () => undefined : {}, {
    get: (_, key) => get(key),
    apply: (_, __, args: unknown[]) => call?.(...args),
    set: (_, key, value) => Reflect.set(target, key, originalOf(value)),
    has: (_, key) => key in target,
    deleteProperty: (_, key) => Reflect.deleteProperty(target, key),
    ownKeys: () => Reflect.ownKeys(target),
    getPrototypeOf: () => Reflect.getPrototypeOf(target),
    getOwnPropertyDescriptor(_, key) {
      const descriptor = Reflect.getOwnPropertyDescriptor(target, key);
      return descriptor && { ...descriptor, configurable: true };
    },
  });
  originals.set(proxy, target);
  return proxy;
}
