import { Alarm, stopwatch } from './alarm.js';
import { faultFinding } from './finding.js';
import { renderLoopWatch } from './render-loop.js';
import type { Budget, Job, Runtime, RuntimeEvent } from './runtime.js';

// Shares of the budget's seconds.
/** For a whole check of code that runs away. The rest is for starting, the solution's turn and the report. */
const RUNAWAY_SHARE = 0.5;
/** For one run of code that has not run away so far. */
const FULL_SHARE = 0.3;
/** For one run, however little time is left. */
const LEAST_SHARE = 0.05;
/** For a criterion whose runs all end, but slowly. */
const SLOW_CRITERION_SHARE = 2;

/**
 * Runs a job under a watchdog, which ends it with a `halted` event.
 * `allowance` is the milliseconds for one test or one run of the code, and is asked again for each.
 */
export async function* watch<Work extends Pick<Job, 'program'>>(
  runtime: Runtime<Work>,
  job: Work,
  allowance: () => number,
  signal?: AbortSignal,
): AsyncGenerator<RuntimeEvent> {
  const watchdog = new AbortController();
  const stopJob = (): void => watchdog.abort();
  const [runAlarm, criterionAlarm] = [new Alarm(runtime, stopJob), new Alarm(runtime, stopJob)];
  const rendersForever = renderLoopWatch();
  try {
    const stop = signal ? AbortSignal.any([signal, watchdog.signal]) : watchdog.signal;
    for await (const event of runtime.execute(job, stop)) {
      const begins = event.type === 'ready' || event.type === 'started';
      if (rendersForever(event))
        return yield { type: 'halted', status: 'failed', finding: { key: 'ensayo.dom.render-loop' } };
      if (event.type !== 'progress') yield event;
      if (begins) criterionAlarm.set(job.program.budget.seconds * 1000 * SLOW_CRITERION_SHARE);
      if (begins || event.type === 'progress') runAlarm.set(allowance());
    }
  } catch (error) {
    signal?.throwIfAborted();
    yield watchdog.signal.aborted
      ? { type: 'halted', status: 'failed', finding: { key: 'ensayo.watchdog' } }
      : {
          type: 'halted',
          status: 'error',
          finding: faultFinding(error),
        };
  } finally {
    runAlarm.clear();
    criterionAlarm.clear();
  }
}

/** Milliseconds for a test that sets no timeout. With the default budget they are Vitest's 5,000. */
export function testTimeout({ seconds }: Budget): number {
  return Math.max(5000, seconds * 500);
}

/** Milliseconds for one test or one run, until the code has run away once. */
export function fullAllowance(job: Pick<Job, 'program'>): number {
  return job.program.budget.seconds * 1000 * FULL_SHARE;
}

/** Shares out time, so that a check ends soon even if every criterion runs away. */
export class TimeKeeper {
  private elapsed: (() => number) | undefined;
  private hasRunAway = false;

  constructor(private readonly runtime: Runtime) {}

  noteRunaway(): void {
    this.hasRunAway = true;
  }

  allowance(job: Pick<Job, 'program'>, criteriaLeft: number): number {
    // The clock starts at the first call, so that downloading the runtime is not charged to the code.
    this.elapsed ??= stopwatch(this.runtime);
    const most = fullAllowance(job);
    if (!this.hasRunAway) return most;
    const whole = job.program.budget.seconds * 1000;
    const share = (whole * RUNAWAY_SHARE - this.elapsed()) / Math.max(1, criteriaLeft);
    return Math.min(most, Math.max(whole * LEAST_SHARE, share));
  }
}
