// Runs in Vitest's test thread, and reports as the harness does.
import { parentPort } from 'node:worker_threads';
import {
  inject,
  type RunnerTask,
  type RunnerTestCase,
  type RunnerTestFile,
  type RunnerTestSuite,
  test,
  TestRunner,
  vi,
} from 'vitest';
import { type FailedOutcome, failedOutcomeOf, errorWithOutcome } from '../../core/failed-outcome.js';
import { faultFinding, type Finding } from '../../core/finding.js';
import { inspect } from '../../core/inspect.js';
import type { JsonObject } from '../../core/json.js';
import { pageSnapshot, withPage } from '../../core/page.js';
import type { Job, RunJob, TestOutcome } from '../../core/runtime.js';
import type { Replay } from '../../core/trace.js';
import { CONCURRENT_CRITERIA, explainFailure, outcomeOf, type Tally } from '../../harness/failure.js';
import { beginJob } from '../job-process.js';
import type { FromProcess } from '../process-runtime.js';
import type { ThreadMessage } from './protocol.js';

declare module 'vitest' {
  interface ProvidedContext {
    ensayoJob: Job;
  }
}

const job = inject('ensayoJob');
const emit = (message: FromProcess): void =>
  parentPort?.postMessage({ ensayo: JSON.stringify(message) } satisfies ThreadMessage);

/** The body of a learner's file that may not load. */
export function refuse(finding: Finding): never {
  throw errorWithOutcome('failed', finding);
}

/** The body of the suite that stands for a `run` job. */
export function playWorld(load: () => Promise<{ run(scenario: JsonObject): Promise<Replay> }>): void {
  test('run', { timeout: 0 }, async () => {
    try {
      emit({ type: 'replay', replay: await (await load()).run((job as RunJob).scenario) });
    } catch (thrown) {
      emit({ type: 'halted', ...failedOutcomeOf(thrown) });
    }
  });
}

/** Vitest rewrites an error as it records it, so a test's failure is explained before that. */
const failures = new Map<RunnerTask, FailedOutcome>();
const pages = new Map<RunnerTask, string | undefined>();

function explained(task: RunnerTask, thrown: unknown): FailedOutcome {
  const [, milliseconds] = /^\w*Error: (?:Test|Hook) timed out in (\d+)ms/.exec(inspect(thrown)) ?? [];
  const error = milliseconds
    ? errorWithOutcome('failed', { key: 'ensayo.timeout', values: { milliseconds } })
    : thrown;
  if (task.type === 'suite') return failedOutcomeOf(error);
  return explainFailure({ titles: titlesOf(task), meta: {} }, error);
}

function titlesOf({ suite, name }: RunnerTask): string[] {
  return [...(suite ? titlesOf(suite) : []), name];
}

function testsIn(task: RunnerTask): RunnerTask[] {
  return task.type === 'suite' ? task.tasks.flatMap(testsIn) : [task];
}

const isSkipped = ({ mode, suite }: RunnerTask): boolean =>
  mode === 'skip' || mode === 'todo' || (suite !== undefined && isSkipped(suite));

const failureOf = (task: RunnerTask): FailedOutcome => withPage(failureWithoutPage(task), pages.get(task));

function failureWithoutPage(task: RunnerTask): FailedOutcome {
  if (task.meta.ensayo) return { status: 'failed', finding: task.meta.ensayo };
  const { name, message, stack } = task.result?.errors?.[0] ?? {};
  return failures.get(task) ?? explained(task, Object.assign(new Error(), { name, message, stack }));
}

function count(task: RunnerTask, tally: Tally): void {
  if (task.type === 'suite') for (const child of task.tasks) count(child, tally);
  else if (task.result?.state === 'pass') tally.passed++;
  // Vitest fails a suite for being empty, or for a test of its own that failed.
  const atFault = task.type === 'test' || (task.tasks.length > 0 && task.result?.errors?.length);
  if (task.result?.state === 'fail' && atFault) tally.failure ??= failureOf(task);
}

/** A test's outcome. A hook that fails also fails every test of its suite. */
function testOutcome(task: RunnerTask): TestOutcome {
  if (task.result?.state === 'fail') return failureOf(task);
  for (let { suite } = task; suite; suite = suite.suite) {
    if (suite.result?.errors?.length) return failureOf(suite);
  }
  return { status: task.result?.state === 'pass' ? 'passed' : 'skipped' };
}

export default class JobRunner extends TestRunner {
  private wanted: RunnerTask[] = [];
  /** The tests that are to run, with their places in the file. */
  private readonly places = new Map<RunnerTask, number>();
  private running: string | undefined;
  private begun = false;

  override async importFile(...[file, source]: Parameters<TestRunner['importFile']>): Promise<unknown> {
    if (source === 'setup') return super.importFile(file, source);
    const { resetModules } = vi;
    vi.resetModules = () => (emit({ type: 'progress' }), resetModules());
    try {
      await beginJob(job, emit);
      this.begun = true;
      return await super.importFile(file, source);
    } catch (thrown) {
      emit({ type: 'halted', ...failedOutcomeOf(thrown) });
      emit({ type: 'done' });
      throw thrown;
    }
  }

  onCollected([file]: RunnerTestFile[]): void {
    if (job.kind === 'run' || !file || file.result?.state === 'fail') return;
    if (file.tasks.some(({ concurrent }, index) => concurrent && file.tasks[index - 1]?.concurrent)) {
      emit({
        type: 'halted',
        status: 'error',
        finding: { key: 'ensayo.unsupported', values: { name: CONCURRENT_CRITERIA } },
      });
      return emit({ type: 'done' });
    }
    emit({ type: 'collected', criteria: [...new Set(file.tasks.map(({ name }) => name))] });
    const all = testsIn(file);
    emit({
      type: 'planned',
      tests: all.map((task) => ({ titles: titlesOf(task), skipped: isSkipped(task) })),
    });
    for (const [place, task] of all.entries()) {
      if (job.without?.includes(place)) task.mode = 'skip';
      if (!isSkipped(task)) this.places.set(task, place);
    }
    this.wanted = file.tasks = file.tasks.filter(({ name }) => job.criteria.includes(name));
    if (this.wanted.length === 0) emit({ type: 'done' });
    // Leaving criteria out may have made neighbours of two that are concurrent.
    for (const task of this.wanted) task.concurrent = false;
  }

  override async onBeforeRunSuite(suite: RunnerTestSuite): Promise<void> {
    this.enter(suite);
    await super.onBeforeRunSuite(suite);
  }

  override async onBeforeRunTask(task: RunnerTestCase): Promise<void> {
    this.enter(task);
    emit({ type: 'progress' });
    const test = this.places.get(task);
    if (test !== undefined) emit({ type: 'testing', test });
    await super.onBeforeRunTask(task);
  }

  override onAfterRunTask(task: RunnerTestCase): void {
    super.onAfterRunTask(task);
    this.emitOutcome(task);
  }

  async runTask(task: RunnerTestCase): Promise<void> {
    try {
      await TestRunner.getTestFn(task)();
    } catch (thrown) {
      failures.set(task, explained(task, thrown));
      pages.set(task, pageSnapshot());
      throw thrown;
    }
  }

  override onAfterRunFiles(files: RunnerTestFile[]): void {
    super.onAfterRunFiles(files);
    const [file] = files;
    const error = file?.result?.errors?.[0];
    // A hook of the file's own failed. If it ran after the tests, their outcomes stand.
    if (file && error && this.running === undefined) {
      const failure = this.begun
        ? failureOf(file)
        : { status: 'error' as const, finding: faultFinding(error.message) };
      emit({ type: 'halted', ...failure });
    } else this.finishCriterion(this.wanted.length);
    emit({ type: 'done' });
  }

  /** Vitest has no hook after a skipped task, so a criterion is finished when the next one begins. */
  private enter(task: RunnerTask): void {
    const index = this.wanted.indexOf(task);
    if (index < 0) return;
    this.finishCriterion(index);
    this.running = task.name;
    emit({ type: 'started', criterion: task.name });
  }

  private emitOutcome(task: RunnerTask): void {
    const test = this.places.get(task);
    if (test !== undefined) emit({ type: 'tested', test, outcome: testOutcome(task) });
  }

  private finishCriterion(next: number): void {
    const criterion = this.running;
    if (criterion === undefined || this.wanted.slice(next).some(({ name }) => name === criterion)) return;
    const tally: Tally = { passed: 0 };
    for (const task of this.wanted.filter(({ name }) => name === criterion)) {
      count(task, tally);
      for (const each of testsIn(task)) this.emitOutcome(each);
    }
    emit({ type: 'finished', criterion, outcome: outcomeOf(tally) });
  }
}
