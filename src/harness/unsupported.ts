import { errorWithOutcome } from '../core/failed-outcome.js';

let reached: Error | undefined;

export function unsupported(name: string): never {
  const error = errorWithOutcome('error', { key: 'ensayo.unsupported', values: { name } });
  reached ??= error;
  throw error;
}

/** The first unsupported use since this was last called. It is kept so that `catch` or `toThrow` cannot make a pass of it. */
export function takeUnsupported(): Error | undefined {
  const error = reached;
  reached = undefined;
  return error;
}

/** Reading a member that `api` lacks gives an error that names it. With `only`, just those members do. */
export function refusingMissing<Api extends object>(api: Api, prefix: string, only?: string[]): Api {
  return new Proxy(api, {
    get(target, key) {
      // Awaiting or printing an object probes it for these.
      const isProbe = typeof key === 'symbol' || key === 'then' || key === 'toJSON';
      const isMissing = !(key in target) && !isProbe && (only?.includes(key) ?? true);
      return isMissing ? unsupported(`${prefix}${String(key)}`) : Reflect.get(target, key);
    },
  });
}
