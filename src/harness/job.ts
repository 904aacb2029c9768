import { failedOutcomeOf } from '../core/failed-outcome.js';
import type { JsonObject } from '../core/json.js';
import type { GradeJob, RunJob } from '../core/runtime.js';
import type { Replay } from '../core/trace.js';
import type { Modules } from './modules.js';
import { runSuite, type SuiteRun } from './run-suite.js';

/** A job without its program, which a `Modules` loads. */
export type LoadedJob = Omit<GradeJob, 'program'> | Omit<RunJob, 'program'>;

/** Does a job to its last event. */
export async function perform(
  job: LoadedJob,
  modules: Modules,
  host: Pick<SuiteRun, 'emit' | 'delivered' | 'timeout'>,
): Promise<void> {
  try {
    if (job.kind === 'run') {
      const world = (await modules.load(job.world)) as { run(scenario: JsonObject): Promise<Replay> };
      return host.emit({ type: 'replay', replay: await world.run(job.scenario) });
    }
    await runSuite({
      ...host,
      load: () => modules.load(job.suite),
      criteria: job.measures ? undefined : job.criteria,
      without: job.without,
      takeMissingExport: () => modules.takeMissingExport(),
    });
  } catch (thrown) {
    host.emit({ type: 'halted', ...failedOutcomeOf(thrown) });
  }
}
