import { currentContext, type CodeContext } from './code-context.js';

export type Undo = () => void;

function redefine(target: object, key: string, descriptor: PropertyDescriptor): Undo {
  const original = Object.getOwnPropertyDescriptor(target, key);
  Object.defineProperty(target, key, { ...descriptor, configurable: true, enumerable: original?.enumerable });
  return () =>
    void (original ? Object.defineProperty(target, key, original) : Reflect.deleteProperty(target, key));
}

/** Gives a world's code another value for a property. All other code reads and writes the real one. */
export function patchValue(target: object, key: string, inWorld: (context: CodeContext) => unknown): Undo {
  const before: unknown = Reflect.get(target, key);
  let real = before;
  const assigned = new WeakMap<CodeContext, unknown>();
  const undo = redefine(target, key, {
    get() {
      const context = currentContext();
      return (context && (assigned.get(context) ?? inWorld(context))) ?? real;
    },
    set(value: unknown) {
      const context = currentContext();
      if (context) assigned.set(context, value);
      else real = value;
    },
  });
  return () => {
    undo();
    if (real !== before) Reflect.set(target, key, real);
  };
}

/** Answers a world's calls of a method. A reference that code keeps goes on working in and out of any world. */
export function patchMethod<Self, Args extends unknown[]>(
  target: object,
  key: string,
  inWorld: (context: CodeContext, real: (...args: unknown[]) => unknown, args: Args, self: Self) => unknown,
): Undo {
  const value = new Proxy(Reflect.get(target, key) as (...args: unknown[]) => unknown, {
    apply(real, self: Self, args: Args) {
      const context = currentContext();
      return context
        ? inWorld(context, (...given) => real.apply(self, given), args, self)
        : real.apply(self, args);
    },
  });
  return redefine(target, key, { value, writable: true });
}
