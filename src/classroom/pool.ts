import type { Grading } from '../core/grade.js';
import { innermost } from '../core/finding.js';

const TIMED_OUT = ['ensayo.watchdog', 'ensayo.timeout', 'ensayo.types.watchdog'];

/** Whether another try could give another verdict. */
export function dependsOnTheMachine({ report, findings, testFindings = [] }: Grading): boolean {
  return [...findings.values(), ...testFindings].some(
    (finding) =>
      TIMED_OUT.includes(innermost(finding).key) ||
      (report.status === 'error' && finding.key === 'ensayo.fault'),
  );
}

/**
 * Does each job, `width` at a time. `work` returns false for a job that ran out of time. A busy machine can
 * cause that, so the job is done again with nothing else running, and that second result is final.
 */
export async function runAll<Job>(
  jobs: readonly Job[],
  width: number,
  work: (job: Job, alone: boolean) => Promise<boolean>,
): Promise<void> {
  const waiting = jobs.values();
  const again: Job[] = [];
  const lane = async (): Promise<void> => {
    for (const job of waiting) if (!(await work(job, false))) again.push(job);
  };
  await Promise.all(Array.from({ length: width }, lane));
  for (const job of again) await work(job, true);
}
