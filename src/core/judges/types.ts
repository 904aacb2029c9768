import type { Outcome } from '../runtime.js';
import { isHidden, isTypeSuite, runSuites, type TitleResult } from '../suites.js';
import type { TestResult } from '../test-log.js';
import { withTypeErrors } from '../types/into-runs.js';
import { COMPILES } from '../types/job.js';
import { byTitle } from '../types/results.js';
import { TypeCheck } from '../types/type-check.js';
import type { Attempt, Judge } from './judge.js';
import { sumUp } from './sum-up.js';
import { suitesRequest, testsJudge } from './tests.js';

/**
 * The failure of a test that imports what the code does not export. It fails `compiles` too, or an empty file would
 * pass that.
 */
function missingExport(tests: TestResult[]): Outcome | undefined {
  return tests
    .map(({ outcome }) => outcome)
    .find((each): each is Outcome => 'finding' in each && each.finding.key === 'ensayo.missing-export');
}

/** Without `typecheck`, an error in the learner's own files costs nothing, and becomes a warning. */
async function warnOfErrors(check: TypeCheck, { onEvent }: Attempt): Promise<void> {
  if (!onEvent || check.hasRunAway) return;
  const outcome = await check.compiles();
  if (outcome.status === 'failed') onEvent({ type: 'warning', finding: outcome.finding });
}

/** The compiler judges the type tests and `compiles`. The suites that run count towards the same criteria. */
export const typesJudge: Judge = {
  ...testsJudge,
  async decide(criteria, attempt) {
    const { grader, types: { typecheck = false, typesOnly = [] } = {} } = attempt.exercise;
    const request = suitesRequest(criteria, attempt);
    const toRun = criteria.filter((id) => !typesOnly.includes(id));
    const ran = await runSuites(attempt.runtime, { ...request, criteria: toRun });
    const check = new TypeCheck(attempt);
    const results: TitleResult[] = [];
    const visible: TestResult[] = [];
    for (const suite of grader.suites) {
      const own = ran.filter((result) => result.suite === suite);
      if (!isTypeSuite(suite) && !typecheck) {
        results.push(...own);
        continue;
      }
      const { tests, halt } = await check.suite(suite);
      if (halt?.status === 'error')
        return new Map(
          criteria.map((id) => [
            id,
            { ...halt, suite, finding: { ...halt.finding, hidden: isHidden(suite) } },
          ]),
        );
      if (!isHidden(suite)) visible.push(...tests);
      const written = tests.map((test) =>
        halt && test.outcome.status === 'not-run' ? { ...test, outcome: halt } : test,
      );
      results.push(...(isTypeSuite(suite) ? byTitle(suite, tests, halt) : withTypeErrors(own, written)));
    }
    if (typecheck && criteria.includes(COMPILES)) {
      const own = await check.compiles();
      const outcome = (own.status === 'passed' && missingExport(visible)) || own;
      results.push({ suite: '', title: COMPILES, outcome, tests: [] });
    } else if (!typecheck) await warnOfErrors(check, attempt);
    return sumUp(results, request);
  },
};
