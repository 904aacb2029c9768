import type { ExpectStatic } from '@vitest/expect';
import { clearAllMocks } from '@vitest/spy';
import { pageSnapshot } from '../core/page.js';
import { testHook } from './declare.js';
import { checkCount, createExpect, expect, startCounting } from './expect.js';
import { inTime, pause } from './real-time.js';
import { ancestors, type Body, current, type Hook, optionsOf, type TaskOptions, type Test } from './tasks.js';
import { refusingMissing, takeUnsupported } from './unsupported.js';

export type TestResult = { state: 'pass' | 'skip' } | { state: 'fail'; thrown: unknown; dom?: string };

/** Runs hooks in the order given. A function that one returns is added to `cleanups`. */
export async function runHooks(
  hooks: readonly Hook[],
  args: unknown[],
  cleanups?: Hook[],
  onLate?: (error: Error) => void,
): Promise<void> {
  for (const { body, timeout } of hooks) {
    const returned = await inTime(timeout, () => body(...args), onLate);
    if (typeof returned === 'function') cleanups?.unshift({ body: () => (returned as Body)(), timeout });
  }
}

/** One test, over all its tries, which share its context. */
class TestRun {
  private readonly context: object;
  private ownExpect: ExpectStatic | undefined;
  private late = new AbortController();
  private skipped = false;

  constructor(
    private readonly test: Test,
    private readonly options: TaskOptions,
  ) {
    const context = (): never => {
      throw new Error('done() callback is deprecated, use promise instead');
    };
    Object.defineProperties(context, {
      expect: { get: () => (this.ownExpect ??= createExpect(test)) },
      signal: { get: () => this.late.signal },
    });
    Object.assign(context, {
      task: refusingMissing(test, 'context.task.'),
      onTestFinished: testHook('onFinished', test),
      onTestFailed: testHook('onFailed', test),
      skip: (condition?: unknown): void => {
        if (condition === false) return;
        this.skipped = true;
        throw new Error('test is skipped; abort execution');
      },
    });
    this.context = refusingMissing(context, 'context.', ['annotate', 'bench']);
  }

  async attempt(counts: { retryCount: number; repeatCount: number }): Promise<TestResult> {
    const { test, context, options } = this;
    const errors: unknown[] = [];
    const result: Test['result'] = (test.result = { state: 'run', errors, ...counts });
    delete test.meta.ensayo;
    test.onFinished = test.onFailed = test.promises = undefined;
    const late = (this.late = new AbortController());
    const abort = (error: Error): void => late.abort(error);
    let dom: string | undefined;
    const guarded = async (step: () => unknown): Promise<void> => {
      try {
        await step();
      } catch (error) {
        errors.push(error);
        // Now, before a hook clears the page.
        dom ??= pageSnapshot();
      }
      result.state = this.skipped ? 'skip' : errors.length > 0 ? 'fail' : 'pass';
    };
    const lastFirst = async (bodies: Body[] = []): Promise<void> => {
      for (const body of bodies.toReversed()) await guarded(() => body(context));
    };
    const hooks = (name: 'beforeEach' | 'afterEach'): Hook[] =>
      ancestors(test).flatMap((suite) => suite.hooks[name]);
    const cleanups: Hook[] = [];
    const body = async (): Promise<void> => {
      await test.body?.(context);
      await Promise.all(test.promises ?? []);
    };

    clearAllMocks();
    for (const each of [expect, this.ownExpect]) if (each) startCounting(each, test);
    await guarded(async () => {
      await runHooks(hooks('beforeEach'), [context], cleanups, abort);
      await inTime(options.timeout, body, abort);
      checkCount(this.ownExpect ?? expect);
    });
    await guarded(() =>
      runHooks([...hooks('afterEach').reverse(), ...cleanups], [context], undefined, abort),
    );
    await lastFirst(test.onFinished);
    if (this.skipped) return { state: 'skip' };
    if (errors.length > 0) await lastFirst(test.onFailed);

    if (errors.length > 0 === Boolean(options.fails)) return { state: 'pass' };
    return { state: 'fail', thrown: options.fails ? new Error('Expect test to fail') : errors[0], dom };
  }

  async withRetries(repeatCount: number): Promise<TestResult> {
    const { retry = 0 } = this.options;
    const { count = 0, delay = 0, condition } = typeof retry === 'number' ? { count: retry } : retry;
    for (let retryCount = 0; ; retryCount++) {
      const result = await this.attempt({ retryCount, repeatCount });
      if (result.state !== 'fail' || retryCount >= count) return result;
      const last = this.test.result?.errors?.at(-1) ?? result.thrown;
      const { message = String(last) } = Object(last) as { message?: string };
      if (condition && !condition.test(message)) return result;
      if (delay > 0) await pause(delay);
    }
  }
}

export async function runTest(test: Test): Promise<TestResult> {
  const options = optionsOf(test);
  const run = new TestRun(test, options);
  Object.assign(test.meta, options.meta);
  current.test = test;
  let result: TestResult = { state: 'pass' };
  for (let round = 0; round <= (options.repeats ?? 0) && result.state !== 'skip'; round++) {
    const latest = await run.withRetries(round);
    if (result.state === 'pass' || latest.state === 'skip') result = latest;
  }
  current.test = undefined;

  const unsupportedUse = takeUnsupported();
  if (!unsupportedUse) return result;
  delete test.meta.ensayo;
  return { state: 'fail', thrown: unsupportedUse };
}
