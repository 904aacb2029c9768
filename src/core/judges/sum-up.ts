import { UNPLACED_TEST } from '../finding.js';
import { isHidden, type SuitesRequest, type TitleResult } from '../suites.js';
import type { TestResult } from '../test-log.js';
import type { Verdict } from './judge.js';

const failing = ({ outcome }: TitleResult): boolean => outcome.status !== 'passed';

/** The share of the tests that pass. A skipped one counts neither way, and one that never ran earns nothing. */
function shareOf(results: TitleResult[]): number {
  // A suite that does not load has an unknown number of tests.
  if (results.some(({ tests }) => tests.length === 0)) return 0;
  const counted = results.flatMap(({ tests }) => tests).filter(({ outcome }) => outcome.status !== 'skipped');
  const passed = counted.filter(({ outcome }) => outcome.status === 'passed').length;
  // A hook that runs away after the last test costs as much as a test.
  return Math.min(passed, counted.length - 1) / counted.length;
}

function verdictOf(results: TitleResult[], partial: boolean): Verdict {
  if (results.length === 0) return { status: 'error', finding: { key: 'ensayo.no-test' } };
  const testsOf = (hidden: boolean): TestResult[] =>
    results.filter(({ suite }) => isHidden(suite) === hidden).flatMap(({ tests }) => tests);
  const detail = { tests: testsOf(false), ...(partial && { hiddenTests: testsOf(true) }) };
  const failures = results.flatMap(({ suite, outcome, tests }) =>
    [outcome, ...tests.map((test) => test.outcome)].flatMap((each) =>
      'finding' in each
        ? [{ ...each, suite, finding: { ...each.finding, ...(isHidden(suite) && { hidden: true }) } }]
        : [],
    ),
  );
  // Where each test counts, one that could not be judged leaves the points unknown.
  const failure = (partial && failures.find(({ status }) => status === 'error')) || failures[0];
  if (!failure) return { status: 'passed', ...detail };
  return {
    ...failure,
    ...detail,
    ...(partial && failure.status === 'failed' && { share: shareOf(results) }),
  };
}

/** Judges each criterion by every suite that tests it. One that no suite tests is an error. */
export function sumUp(
  results: TitleResult[],
  { criteria, known, partial }: Pick<SuitesRequest, 'criteria' | 'known' | 'partial'>,
): Map<string, Verdict> {
  // A failing hidden test that belongs to no criterion could cost any of them points, so none is awarded.
  const unplaced = results.find(
    (each) => isHidden(each.suite) && !known.includes(each.title) && failing(each),
  );
  return new Map(
    criteria.map((id): [string, Verdict] => {
      const verdict = verdictOf(
        results.filter(({ title }) => title === id),
        partial.includes(id),
      );
      if (!unplaced || !(verdict.status === 'passed' || verdict.share)) return [id, verdict];
      const finding = { key: UNPLACED_TEST, values: { title: unplaced.title }, hidden: true };
      return [id, { status: 'error', finding, suite: unplaced.suite, tests: verdict.tests }];
    }),
  );
}
