// A world takes over Node's own timer objects as they are made. Replacing `setTimeout` instead would miss every
// reference taken before the run: an import of `node:timers`, a `require`, a `promisify`.
import { AsyncResource } from 'node:async_hooks';
import { clearTimeout } from 'node:timers';
import type { ScheduledAction } from '../sim/clock.js';
import { type CodeContext, runIn } from './code-context.js';

/** The fields of a Node timer that this file relies on. */
export interface NodeTimer extends Omit<NodeJS.Timeout, '_onTimeout'> {
  _idleTimeout: number;
  _repeat: number | null;
  _timerArgs: unknown[] | undefined;
  _onTimeout: ((...args: unknown[]) => void) | null;
}

const NEVER = 2 ** 31 - 1;
const realClear = clearTimeout;

/** Moves a timer that is being constructed onto its context's clock. */
export function adoptTimer(timer: NodeTimer, context: CodeContext): void {
  const { clock, hooks } = context;
  const wait = Math.trunc(timer._idleTimeout);
  const scope = new AsyncResource('SimulatedTimer');
  let callback = timer._onTimeout;
  let scheduled: ScheduledAction | undefined;
  let clearedByCode = true;

  function disarm(): void {
    if (!scheduled) return;
    scheduled.action = undefined;
    scheduled = undefined;
    context.timers--;
    clock.onStop.delete(onRunEnd);
  }

  function arm(): void {
    disarm();
    if (!callback) return;
    context.timers++;
    clock.onStop.add(onRunEnd);
    if (context.kind === 'service') scheduled = clock.lastingAt(clock.now + wait, due);
    else scheduled = clock.at(clock.now + hooks.onSchedule(wait), context.crashed ? () => undefined : due);
  }

  /** Ends the real timer, and keeps the callback, since `refresh` may ask for it again. */
  function release(): void {
    disarm();
    clearedByCode = false;
    realClear(timer as NodeJS.Timeout);
    clearedByCode = true;
  }

  function due(): void {
    if (timer._repeat) arm();
    else release();
    hooks.fire(() => scope.runInAsyncScope(callback as () => void, timer, ...(timer._timerArgs ?? [])));
  }

  /** When the run ends, a life's timer is cancelled, and a service's goes on in real time. */
  function onRunEnd(): void {
    if (context.kind === 'life') release();
    else timer.refresh();
  }

  function refresh(): NodeTimer {
    if (!clock.stopped) return (arm(), timer);
    disarm();
    Reflect.deleteProperty(timer, 'refresh');
    Object.defineProperty(timer, '_onTimeout', { value: callback, writable: true });
    timer._idleTimeout = wait;
    runIn(undefined, () => timer.refresh());
    return timer;
  }

  timer._idleTimeout = NEVER;
  Object.defineProperties(timer, {
    refresh: { value: refresh, configurable: true, writable: true },
    // Every way to clear a timer sets this to null.
    _onTimeout: {
      get: () => callback,
      set(value: NodeTimer['_onTimeout']) {
        if (!clearedByCode) return;
        callback = value;
        if (!value) disarm();
      },
    },
  });
  arm();
}
