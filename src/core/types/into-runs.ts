// With `typecheck: true`, a suite is both compiled and run. One written test may run as several, under other titles.
import type { TitleResult } from '../suites.js';
import type { TestResult } from '../test-log.js';
import { failedTest, outcomeOfTests } from './results.js';
import { ANY_TESTS, ANY_TEXT } from './job.js';

function fits(pattern: string, title: string | undefined): boolean {
  const parts = pattern.split(ANY_TEXT).map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return title !== undefined && new RegExp(`^${parts.join('.*')}$`, 's').test(title);
}

function describes({ titles: patterns }: TestResult, { titles }: TestResult): boolean {
  if (patterns.at(-1) === ANY_TESTS)
    return patterns.slice(0, -1).every((each, index) => fits(each, titles[index]));
  return patterns.length === titles.length && patterns.every((each, index) => fits(each, titles[index]));
}

const fixedText = ({ titles }: TestResult): string =>
  JSON.stringify(titles.map((each) => each.replaceAll(ANY_TEXT, '')));

/** The tests that ran from `written`. A title that fits several written tests goes to the one with the most fixed text. */
function runsOf(written: TestResult, all: TestResult[], ran: TestResult[]): TestResult[] {
  const fitting = ran.filter((test) => describes(written, test));
  if (written.titles.at(-1) === ANY_TESTS) return fitting;
  const writtenTests = all.filter(({ titles }) => titles.at(-1) !== ANY_TESTS);
  const sameTitled = writtenTests.filter((other) => fixedText(other) === fixedText(written));
  if (sameTitled.length === fitting.length) return [fitting[sameTitled.indexOf(written)]!];
  const fitsBetterElsewhere = (test: TestResult, least: number): boolean =>
    writtenTests.some((other) => fixedText(other).length > least && describes(other, test));
  if (fitting.length > 0)
    return fitting.filter((test) => !fitsBetterElsewhere(test, fixedText(written).length));
  // A function may declare a test, and be called under any `describe`.
  return ran.filter(
    (test) => fits(written.titles.at(-1)!, test.titles.at(-1)) && !fitsBetterElsewhere(test, 0),
  );
}

/** Fails each test that passed its run and has a type error. */
export function withTypeErrors(results: TitleResult[], written: TestResult[]): TitleResult[] {
  const ran = results.flatMap(({ tests }) => tests);
  const failures = new Map<TestResult, TestResult['outcome']>();
  for (const each of written.filter(({ outcome }) => outcome.status !== 'passed')) {
    for (const test of runsOf(each, written, ran)) {
      if (test.outcome.status === 'passed' && !failures.has(test)) failures.set(test, each.outcome);
    }
  }
  return results.map((result) => {
    const tests = result.tests.map((test) =>
      failures.has(test) ? failedTest({ ...test, outcome: failures.get(test)! }) : test,
    );
    return {
      ...result,
      tests,
      outcome: result.outcome.status === 'passed' ? outcomeOfTests(tests) : result.outcome,
    };
  });
}
