import nodeCrypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers';
import { promisify } from 'node:util';
import { seededCrypto } from '../sim/crypto.js';
import { EPOCH, virtualDate } from '../sim/timers.js';
import { calledByHost } from './caller.js';
import { currentContext, type CodeContext } from './code-context.js';
import { patchMethod, patchValue, type Undo } from './patch.js';
import { patchPerformance } from './performance.js';
import { watchResources } from './resources.js';
import { watchSockets } from './sockets.js';

// Node's own, whatever a test has since put in their place.
const { setTimeout, setInterval, clearTimeout, clearInterval, setImmediate, clearImmediate } = timers;
const realNow = Date.now;

/**
 * `setImmediate` takes a virtual millisecond, as in the course's runtimes, so that code which polls with it lets the
 * clock move.
 */
function virtualImmediate(callback: () => void, ...args: []): unknown {
  if (!currentContext() || calledByHost(virtualImmediate)) return setImmediate(callback, ...args);
  return setTimeout(callback, 1, ...args);
}

const IN_WORLD = {
  ...{ setTimeout, setInterval, clearTimeout, clearInterval },
  setImmediate: Object.assign(virtualImmediate, {
    [promisify.custom]: (value: unknown) => promisify(setImmediate)(value),
  }),
  clearImmediate: (timer?: NodeJS.Immediate | NodeJS.Timeout) =>
    timer && 'refresh' in timer ? clearTimeout(timer) : clearImmediate(timer),
  Date: virtualDate(() => {
    const context = currentContext();
    return context ? EPOCH + context.clock.now : realNow();
  }),
};

const nanoseconds = ({ clock }: CodeContext): number => clock.now * 1e6;

function patchTime(): Undo[] {
  return [
    ...Object.entries(IN_WORLD).map(([name, value]) => patchValue(globalThis, name, () => value)),
    ...patchPerformance(),
    patchMethod(process, 'uptime', ({ clock }) => clock.now / 1000),
    patchMethod(process.hrtime, 'bigint', (context) => BigInt(Math.round(nanoseconds(context)))),
    patchMethod(process, 'hrtime', (context, _, [[seconds, rest] = [0, 0]]: [[number, number]?]) => {
      const elapsed = nanoseconds(context) - seconds * 1e9 - rest;
      return [Math.floor(elapsed / 1e9), elapsed % 1e9];
    }),
  ];
}

function patchRandomness(): Undo[] {
  const seeded = (target: object, name: string): Undo =>
    patchMethod(target, name, ({ hooks }, _, args) =>
      (seededCrypto(hooks.random)[name] as (...args: unknown[]) => unknown)(...args),
    );
  return [
    patchMethod(Math, 'random', ({ hooks }) => hooks.random()),
    seeded(crypto, 'getRandomValues'),
    seeded(crypto, 'randomUUID'),
    seeded(nodeCrypto, 'randomUUID'),
  ];
}

/** Work that Node does not announce: compiling WebAssembly, and Vitest's fetching of a module for `import()`. */
function watchPromises(): Undo[] {
  const awaited = (what: string, context: CodeContext, promise: unknown): unknown => {
    context.clock.work.addPromise(what, Promise.resolve(promise));
    return promise;
  };
  const undos = ['compile', 'instantiate'].map((name) =>
    patchMethod(WebAssembly, name, (context, real, args) => awaited('WebAssembly', context, real(...args))),
  );
  const worker = Reflect.get(globalThis, '__vitest_worker__') as { rpc: object } | undefined;
  if (!worker) return undos;
  const { rpc } = worker;
  const watched = (context: CodeContext): object =>
    new Proxy(rpc, {
      get(_, name): unknown {
        const method = Reflect.get(rpc, name) as (...args: unknown[]) => unknown;
        if (!/^(fetch|resolve|transform)/.test(String(name))) return method;
        return (...args: unknown[]) => awaited('import()', context, method(...args));
      },
    });
  return [...undos, patchValue(worker, 'rpc', watched)];
}

/** A rejection that nothing handles ends a real process. Node announces it as the code that made the promise. */
function endOnUnhandledRejection(): Undo {
  return patchMethod(process, 'emit', (context, real, args: [string, unknown]) => {
    const [event, reason] = args;
    if (event !== 'unhandledRejection' || context.kind !== 'life') return real(...args);
    return context.crashed || context.endWithError(reason) || real(...args);
  });
}

let worlds = 0;
let undos: Undo[] = [];

/**
 * Patches Node's time and randomness to depend on the running context. They are restored once every caller has called
 * the result.
 */
export function shareGlobals(): Undo {
  if (worlds++ === 0) {
    undos = [
      ...patchTime(),
      ...patchRandomness(),
      patchValue(globalThis, 'fetch', (context) => context.fetch),
      ...watchPromises(),
      ...watchSockets(),
      endOnUnhandledRejection(),
      watchResources(),
    ];
    syncBuiltinESMExports();
  }
  return () => {
    if (--worlds > 0) return;
    for (const undo of undos.reverse()) undo();
    syncBuiltinESMExports();
  };
}
