// One run of a sweep: fresh services, the code, and its check.
import type { Run } from '../sim/record.js';
import { type Mishap, planOf } from './mishaps.js';
import { currentContext, type CodeContext } from './code-context.js';
import { isObject } from './shapes.js';
import type { SweepOptions } from './sweep-options.js';
import { NodeWorld } from './world.js';
import { wrap } from './wrap.js';

export interface SweptRun {
  mishaps: readonly Mishap[];
  run: Run;
  effectNames(): string[];
  /** Present if the run is wrong. It has no `error` if the run's ending says why. */
  failure?: { error?: unknown };
}

const RESTARTS = 3;
const RESTART_DELAY = 200;

class Thrown {
  constructor(readonly error: unknown) {}
}

/** The simulator restarts a process that throws by suspending it, and the timeline should say what happened. */
function showThrows(run: Run): void {
  const thrown = run.suspensions.splice(0).map(({ value }) => (value as Thrown).error);
  for (const mark of run.trace?.marks ?? []) {
    if (mark.kind === 'suspended') Object.assign(mark, { kind: 'threw', detail: String(thrown.shift()) });
    if (mark.kind === 'resumed') mark.kind = 'restart';
  }
}

export async function playOnce<Services extends object, Value, Input>(
  options: SweepOptions<Services, Value, Input>,
  input: Input,
  mishaps: readonly Mishap[],
): Promise<SweptRun> {
  const { seed = 1, realTimeLimit, onThrow = 'fail', duration, lane, effects } = options;
  const services = await options.setup(input);
  if (!isObject(services))
    throw new TypeError('setup must return an object of services, such as { db, fetch }.');
  try {
    const world = new NodeWorld({ seed, realTimeLimit, traced: true, ...planOf(mishaps) });
    let restarts = 0;
    const run = await world.run({
      load: () => wrap(world, '', { ...services }, { duration, lane, effects }),
      async start(wrapped): Promise<Value | Thrown> {
        if ('fetch' in wrapped) (currentContext() as CodeContext).fetch = wrapped.fetch;
        try {
          return await options.run(wrapped, { input, life: world.life, world });
        } catch (error) {
          if (onThrow === 'restart' && mishaps.length > 0 && restarts++ < RESTARTS) return new Thrown(error);
          throw error;
        }
      },
      resume: (value) => (value instanceof Thrown ? RESTART_DELAY : undefined),
    });
    showThrows(run);
    const played = { mishaps, run, effectNames: () => world.effectNames() };
    const { ending } = run;
    if (ending.status === 'stuck' || (ending.status === 'threw' && onThrow !== 'check'))
      return { ...played, failure: {} };
    const result = ending.status === 'returned' ? { value: ending.value as Value } : { error: ending.thrown };
    try {
      if ((await options.check(services, { ...result, input, run })) === false)
        throw new Error('check returned false');
      return played;
    } catch (error) {
      return { ...played, failure: { error } };
    }
  } finally {
    await options.teardown?.(services);
  }
}
