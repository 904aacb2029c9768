import type { FailedOutcome } from './failed-outcome.js';
import type { Budget, GradeJob, Outcome, Runtime, RuntimeEvent } from './runtime.js';
import { TimeKeeper, watch } from './supervise.js';
import { TestLog, type TestResult } from './test-log.js';

export interface SuitesRequest extends Pick<GradeJob, 'program' | 'criteria' | 'provided'> {
  /** The visible ones first. */
  suites: string[];
  /** The ids of all the exercise's criteria, asked for or not. */
  known: string[];
  /** The criteria for which every test counts, even once one has failed. */
  partial: string[];
  hiddenBudget?: Budget;
  signal?: AbortSignal;
  onEvent?: (event: RuntimeEvent) => void;
}

/** What one suite says of one of its top-level titles. It has no tests if the suite did not load. */
export interface TitleResult {
  suite: string;
  title: string;
  outcome: Outcome;
  tests: TestResult[];
}

/** How often a suite is resumed in mid-criterion after a runaway. A count, unlike a time, is the same on every machine. */
const MOST_RESUMPTIONS = 8;

export function isHidden(suite: string): boolean {
  return /\/hidden\.[^/]+$/.test(suite);
}

export function isTypeSuite(suite: string): boolean {
  return suite.endsWith('.test-d.ts');
}

/** Runs each suite on the criteria that it can still change, and a hidden one also on titles that are no criterion's. */
export async function runSuites(runtime: Runtime, request: SuitesRequest): Promise<TitleResult[]> {
  const { known, partial } = request;
  const timeKeeper = new TimeKeeper(runtime);
  const results: TitleResult[] = [];
  const isOpen = (id: string): boolean =>
    results.every(
      ({ title, outcome, tests }) =>
        title !== id || outcome.status === 'passed' || (partial.includes(id) && tests.length > 0),
    );
  for (const suite of request.suites) {
    const budget = (isHidden(suite) && request.hiddenBudget) || request.program.budget;
    const program = { ...request.program, budget };
    const run = async (criteria: string[]): Promise<string[]> => {
      const done = await runSuite(runtime, { ...request, program, criteria }, suite, timeKeeper);
      results.push(...done.results);
      return done.titles;
    };
    const titles = await run(request.criteria.filter(isOpen));
    if (isHidden(suite)) await run(titles.filter((title) => !known.includes(title)));
  }
  return results;
}

/**
 * Runs one suite. After a runaway, the tests that did not run get a fresh job. `titles` are all that the suite has, if
 * it loaded.
 */
async function runSuite(
  runtime: Runtime,
  request: SuitesRequest,
  suite: string,
  timeKeeper: TimeKeeper,
): Promise<{ titles: string[]; results: TitleResult[] }> {
  const { program, provided, partial, signal, onEvent } = request;
  const pending = new Set(request.criteria);
  const outcomes = new Map<string, Outcome>();
  const log = new TestLog();
  let titles: string[] = [];
  let resumptions = 0;
  const note = (title: string, outcome: Outcome): void => {
    if (pending.has(title) && !outcomes.has(title)) outcomes.set(title, outcome);
  };
  const halt = (running: string | undefined, outcome: FailedOutcome): void => {
    const inTest = log.stop(outcome) !== undefined;
    for (const title of running === undefined ? [...pending] : [running]) {
      note(title, outcome);
      const goesOn =
        inTest && outcome.status === 'failed' && partial.includes(title) && log.hasTestsLeft(title);
      if (!goesOn || ++resumptions > MOST_RESUMPTIONS) pending.delete(title);
    }
  };

  for (let halted = true; halted && pending.size > 0;) {
    halted = false;
    let running: string | undefined;
    const criteria = [...pending];
    const job: GradeJob = { kind: 'grade', program, suite, criteria, provided, without: log.settled() };
    for await (const event of watch(runtime, job, () => timeKeeper.allowance(job, pending.size), signal)) {
      onEvent?.(event);
      log.record(event);
      if (event.type === 'started') running = event.criterion;
      if (event.type === 'finished') {
        note(event.criterion, event.outcome);
        pending.delete(event.criterion);
      }
      if (event.type === 'collected') {
        titles = event.criteria;
        for (const id of pending) if (!titles.includes(id)) pending.delete(id);
      }
      if (event.type === 'halted') {
        halted = true;
        timeKeeper.noteRunaway();
        halt(running, { status: event.status, finding: event.finding });
      }
    }
  }
  const results = [...outcomes].map(([title, outcome]) => ({ suite, title, outcome, tests: log.of(title) }));
  return { titles, results };
}
