// happy-dom calls an `on…` handler with no `this`, ignores a `false` that it returns, and runs none that is written in HTML.
type Handler = (this: unknown, event?: Event) => unknown;

/** The handler that the code set, by the wrapper that happy-dom got in its place. */
const written = new WeakMap<object, unknown>();
/** For each element, the handlers that code has set. Those take the place of its attributes. */
const assigned = new WeakMap<object, Set<string>>();
const patched = new WeakSet<object>();

function boundTo(target: object, handler: unknown): unknown {
  if (typeof handler !== 'function') return handler;
  const wrapped: Handler = (event) => {
    // A form is a proxy that has its fields by name, and `target` is the object behind it.
    const result = (handler as Handler).call(event?.currentTarget ?? target, event);
    if (result === false) event?.preventDefault();
    return result;
  };
  written.set(wrapped, handler);
  return wrapped;
}

function fromAttribute(target: Partial<Element>, name: string): unknown {
  const code = !assigned.get(target)?.has(name) && target.getAttribute?.(name);
  if (!code) return null;
  return boundTo(
    target,
    new Function('event', `with (document) with (this.form ?? {}) with (this) {${code}\n}`),
  );
}

/** Makes the `on…` handlers of a prototype and its ancestors work as in a browser. */
export function patchHandlers(prototype: object | null): void {
  if (prototype === null || patched.has(prototype)) return;
  patched.add(prototype);
  for (const name of Object.getOwnPropertyNames(prototype).filter((each) => each.startsWith('on'))) {
    const { get, set } = Object.getOwnPropertyDescriptor(prototype, name)!;
    if (!get || !set) continue;
    Object.defineProperty(prototype, name, {
      get(this: object): unknown {
        const handler = get.call(this) as object | null;
        return handler ? (written.get(handler) ?? handler) : fromAttribute(this, name);
      },
      set(this: object, handler: unknown) {
        assigned.set(this, (assigned.get(this) ?? new Set<string>()).add(name));
        set.call(this, boundTo(this, handler));
      },
    });
  }
  patchHandlers(Reflect.getPrototypeOf(prototype));
}

/** A form and a select are proxies, and happy-dom gives their listeners the object behind as `this`. */
export function patchListeners(prototype: EventTarget): void {
  const wrappers = new WeakMap<Handler, EventListener>();
  const wrapperOf = (listener: Handler): EventListener => {
    if (!wrappers.has(listener)) wrappers.set(listener, (event) => listener.call(event.currentTarget, event));
    return wrappers.get(listener)!;
  };
  for (const name of ['addEventListener', 'removeEventListener'] as const) {
    const method = Reflect.get(prototype, name);
    prototype[name] = function (
      type: string,
      listener: EventListenerOrEventListenerObject | null,
      options?: object | boolean,
    ) {
      method.call(
        this,
        type,
        typeof listener === 'function' ? wrapperOf(listener as Handler) : listener,
        options,
      );
    };
  }
}
