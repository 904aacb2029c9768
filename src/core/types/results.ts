import type { Outcome } from '../runtime.js';
import type { TitleResult } from '../suites.js';
import { testTitle } from '../test-lines.js';
import type { TestResult } from '../test-log.js';

/** Words a failure as a run's is worded, with the test's title before its cause. */
export function failedTest(test: TestResult): TestResult {
  if (test.outcome.status !== 'failed') return test;
  const { stack, ...cause } = test.outcome.finding;
  const finding = { key: 'ensayo.test-failed', values: { test: testTitle(test.titles), cause }, stack };
  return { ...test, outcome: { status: 'failed', finding } };
}

export function outcomeOfTests(tests: TestResult[]): Outcome {
  const outcomes = tests.map(({ outcome }) => outcome);
  const failure = outcomes.find((outcome) => 'finding' in outcome);
  if (failure) return failure;
  if (outcomes.some(({ status }) => status === 'not-run'))
    return { status: 'failed', finding: { key: 'ensayo.not-run' } };
  return outcomes.some(({ status }) => status === 'passed')
    ? { status: 'passed' }
    : { status: 'error', finding: { key: 'ensayo.no-test' } };
}

/** A type suite's tests under their top-level titles. A title whose tests were never reached gets the outcome `halt`. */
export function byTitle(suite: string, tests: TestResult[], halt?: Outcome): TitleResult[] {
  return [...new Set(tests.map(({ titles }) => titles[0]!))].map((title) => {
    const own = tests.filter(({ titles }) => titles[0] === title).map(failedTest);
    const isUnreached = own.every(
      ({ outcome }) => outcome.status === 'not-run' || outcome.status === 'skipped',
    );
    return halt && isUnreached
      ? { suite, title, outcome: halt, tests: [] }
      : { suite, title, outcome: outcomeOfTests(own), tests: own };
  });
}
