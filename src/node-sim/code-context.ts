import { AsyncLocalStorage } from 'node:async_hooks';
import type { ProcessHooks } from '../sim/process-globals.js';
import type { NodeClock } from './clock.js';

/**
 * Whose code is running: one life of a world's process, or one call to a service that the world wraps.
 * It follows the code through every `await` and callback, which lets worlds share a Node with each other and with tests.
 */
export class CodeContext {
  /** It is a life that has crashed. Whatever of it still runs must have no effect. */
  gone = false;
  /** Its timers that are on the clock. */
  timers = 0;
  /** It has asked Node for something that takes real time. */
  usedIo = false;
  /** What it sees as the global `fetch`, if not Node's. */
  fetch: unknown;
  readonly entries: PerformanceEntry[] = [];
  /** What ends with it, if it crashes. */
  readonly onCrash = new Set<() => void>();
  /** Ends its run with an error that nothing caught, and says whether there was a run left to end. */
  die = (_error: unknown): boolean => false;

  constructor(
    readonly kind: 'life' | 'service',
    readonly clock: NodeClock,
    readonly hooks: Omit<ProcessHooks, 'clock'>,
  ) {}
}

const contexts = new AsyncLocalStorage<CodeContext | undefined>();

/** The context of the running code, even if its run is over. */
export function lastContext(): CodeContext | undefined {
  return contexts.getStore();
}

/** The context of the running code. Code that outlasts its run is back in the real world, and has none. */
export function currentContext(): CodeContext | undefined {
  const context = contexts.getStore();
  return context?.clock.stopped ? undefined : context;
}

export function runIn<Result>(context: CodeContext | undefined, code: () => Result): Result {
  return contexts.run(context, code);
}
