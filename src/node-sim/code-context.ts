import { AsyncLocalStorage } from 'node:async_hooks';
import type { ProcessHooks } from '../sim/process-globals.js';
import type { NodeClock } from './clock.js';

/**
 * Whose code is running: one life of a world's process, from a start to a crash, or one call to a service that the
 * world wraps. It follows the code through every `await` and callback, which lets worlds share a Node with each other
 * and with tests.
 */
export class CodeContext {
  /** True for a life that has crashed. Any of its code that still runs must have no effect. */
  crashed = false;
  /** How many of its timers are on the virtual clock. */
  timers = 0;
  /** It has asked Node for something that takes real time. */
  usedIo = false;
  /** What it sees as the global `fetch`, if not Node's. */
  fetch: unknown;
  readonly entries: PerformanceEntry[] = [];
  /** Functions that close what it opened, if it crashes. */
  readonly onCrash = new Set<() => void>();
  /** Ends its run with an error that nothing caught. False if the run had already ended. */
  endWithError = (_error: unknown): boolean => false;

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
