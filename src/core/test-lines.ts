import type { CriterionReport, TestReport } from './report-schema.js';

/** A test's title after those of the suites around it, less the first, which is its criterion. */
export function testTitle(titles: readonly string[]): string {
  return titles.slice(titles.length > 1 ? 1 : 0).join(' › ');
}

/** The tests to list under a criterion. A lone one that bears the criterion's own title would only repeat it. */
export function testsToList({ id, tests = [] }: CriterionReport): TestReport[] {
  return tests.length === 1 && tests[0]?.title === id ? [] : tests;
}

/** Whether a listed test already says why the criterion failed, so that its own message need not be shown. */
export function testsExplain(criterion: CriterionReport): boolean {
  return testsToList(criterion).some(
    ({ status, message }) =>
      status === criterion.status && status !== 'passed' && criterion.message.endsWith(message),
  );
}

export const TEST_MARKS: Record<TestReport['status'], string> = {
  passed: '✓',
  failed: '✗',
  error: '!',
  skipped: '○',
  'not-run': '–',
};

/** The listed tests as plain text, one a line. */
export function testLines(criterion: CriterionReport): string[] {
  return testsToList(criterion).map(
    ({ title, status, message }) =>
      `${TEST_MARKS[status]} ${title}${status === 'passed' ? '' : `: ${message}`}`,
  );
}
