import { failedOutcomeOf } from '../core/failed-outcome.js';
import { shown, withPage } from '../core/page.js';
import type { RuntimeEvent, TestOutcome } from '../core/runtime.js';
import { collect } from './declare.js';
import { expect } from './expect.js';
import { CONCURRENT_CRITERIA, explainFailure, outcomeOf, type Tally } from './failure.js';
import { runHooks, runTest } from './run-test.js';
import { ancestors, createSuite, type Hook, optionsOf, type Suite, type Task, type Test } from './tasks.js';
import { refusingMissing, takeUnsupported, unsupported } from './unsupported.js';

/** Vitest's `maxConcurrency`. */
const MOST_AT_ONCE = 5;

export interface SuiteRun {
  /** Imports the test file. */
  load(): Promise<unknown>;
  /** The top-level titles to run. Default: all. */
  criteria?: readonly string[];
  /** Tests to leave out, by their place in the file. */
  without?: readonly number[];
  emit(event: RuntimeEvent): void;
  /** Resolves once all events are out, where a loop that never yields could hold them back. */
  delivered?(): Promise<void>;
  /** Milliseconds for a test that sets none. */
  timeout: number;
  /** A name looked for in vain in the learner's modules since this was last called. */
  takeMissingExport(): string | undefined;
}

function testsIn(task: Task): Test[] {
  return task.type === 'test' ? [task] : task.tasks.flatMap(testsIn);
}

function titlesOf(test: Test): string[] {
  return [...ancestors(test).slice(1), test].map(({ name }) => name);
}

function hasOnly(task: Task): boolean {
  return Boolean(task.options.only) || (task.type === 'suite' && task.tasks.some(hasOnly));
}

/** Where a suite holds an `only`, the rest of that suite is left out. */
function runnableTests(task: Task): Test[] {
  const { only, skip, todo } = task.options;
  if (!only && (skip || todo)) return [];
  if (task.type === 'test') return task.body ? [task] : [];
  const focused = task.tasks.filter(hasOnly);
  return (focused.length > 0 ? focused : task.tasks).flatMap(runnableTests);
}

/** Tasks that run together: neighbours that are `concurrent`. */
function groupsOf({ tasks }: Suite): Task[][] {
  const groups: Task[][] = [];
  for (const [index, task] of tasks.entries()) {
    const joins = index > 0 && optionsOf(task).concurrent && optionsOf(tasks[index - 1]!).concurrent;
    if (joins) groups.at(-1)!.push(task);
    else groups.push([task]);
  }
  return groups;
}

/** Collects a test file, and reports a verdict for each wanted top-level title. */
export async function runSuite(run: SuiteRun): Promise<void> {
  const { load, criteria, without = [], emit, delivered, timeout, takeMissingExport } = run;
  const file = createSuite('', { timeout }, undefined, load);
  const { page } = shown;
  if (page) expect.extend(page.matchers as Parameters<typeof expect.extend>[0]);
  if (page) file.hooks.afterEach.push({ body: () => page.cleanup(), timeout: undefined });
  await collect(file);
  const unsupportedUse = takeUnsupported();
  if (unsupportedUse) throw unsupportedUse;
  if (groupsOf(file).some(({ length }) => length > 1)) unsupported(CONCURRENT_CRITERIA);
  emit({ type: 'collected', criteria: [...new Set(file.tasks.map(({ name }) => name))] });
  const runnable = new Set(runnableTests(file));
  const all = testsIn(file);
  emit({
    type: 'planned',
    tests: all.map((test) => ({ titles: titlesOf(test), skipped: !runnable.has(test) })),
  });
  for (const place of without) runnable.delete(all[place]!);
  const places = new Map(all.map((test, place) => [test, place]));
  const unpassed = new Set<Test>();

  async function withSuiteHooks(suite: Suite, work: () => Promise<void>): Promise<void> {
    const cleanups: Hook[] = [];
    const args = [{}, refusingMissing(suite, 'suite.')];
    try {
      await runHooks(suite.hooks.beforeAll, args, cleanups);
      await work();
    } finally {
      await runHooks([...suite.hooks.afterAll.toReversed(), ...cleanups], args);
    }
  }

  function record(test: Test, outcome: TestOutcome, tally: Tally): void {
    if (outcome.status === 'passed') tally.passed++;
    else if (outcome.status !== 'skipped') tally.failure ??= outcome;
    if (outcome.status !== 'passed') unpassed.add(test);
    emit({ type: 'tested', test: places.get(test)!, outcome });
  }

  async function runTask(task: Task, tally: Tally): Promise<void> {
    const tests = testsIn(task).filter((test) => runnable.has(test));
    if (tests.length === 0) return;
    if (task.type === 'suite') {
      await withSuiteHooks(task, async () => {
        for (const group of groupsOf(task)) {
          const waiting = group.values();
          const lane = async (): Promise<void> => {
            for (const child of waiting) await runTask(child, tally);
          };
          await Promise.all(group.slice(0, MOST_AT_ONCE).map(lane));
        }
      }).catch((thrown) => {
        const cause = failedOutcomeOf(thrown);
        tally.failure ??= cause;
        for (const test of tests) if (!unpassed.has(test)) record(test, cause, tally);
      });
      return;
    }
    takeMissingExport();
    emit({ type: 'progress' });
    emit({ type: 'testing', test: places.get(task)! });
    await delivered?.();
    const result = await runTest(task);
    if (result.state !== 'fail') {
      return record(task, { status: result.state === 'pass' ? 'passed' : 'skipped' }, tally);
    }
    const failed = { titles: titlesOf(task), meta: task.meta };
    record(task, withPage(explainFailure(failed, result.thrown, takeMissingExport()), result.dom), tally);
  }

  const wanted = file.tasks.filter(({ name }) => criteria?.includes(name) ?? true);
  if (wanted.length === 0) return;
  const tallies = new Map<string, Tally>();
  const lastOfTitle = new Map(wanted.map((task) => [task.name, task]));
  await withSuiteHooks(file, async () => {
    for (const task of wanted) {
      const tally = tallies.get(task.name) ?? { passed: 0 };
      tallies.set(task.name, tally);
      emit({ type: 'started', criterion: task.name });
      await delivered?.();
      await runTask(task, tally);
      if (lastOfTitle.get(task.name) === task) {
        emit({ type: 'finished', criterion: task.name, outcome: outcomeOf(tally) });
      }
    }
  });
}
