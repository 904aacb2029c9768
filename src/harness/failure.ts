import { type FailedOutcome, failedOutcomeOf } from '../core/failed-outcome.js';
import type { Finding } from '../core/finding.js';
import { inspect } from '../core/inspect.js';
import { shown } from '../core/page.js';
import type { Outcome } from '../core/runtime.js';
import { testTitle } from '../core/test-lines.js';

const REJECTED = /^promise rejected ".*" instead of resolving$/s;

/** Each criterion is judged alone, so that a runaway fails only one, and any of them can be left out. */
export const CONCURRENT_CRITERIA = 'test.concurrent / describe.concurrent (top level)';

interface FailedTest {
  /** Its own title, after those of the suites around it. */
  titles: string[];
  meta: { ensayo?: Finding };
}

/** How many of a criterion's tests passed, and its first failure. */
export interface Tally {
  passed: number;
  failure?: FailedOutcome;
}

interface AssertionFailure {
  message: string;
  actual?: unknown;
  expected?: unknown;
  showDiff?: boolean;
  cause?: unknown;
}

function asAssertionFailure(thrown: unknown): AssertionFailure | undefined {
  try {
    const failure = thrown as AssertionFailure & { name?: string };
    const isAssertion = failure.name === 'AssertionError' || '__vitest_error_context__' in failure;
    const { message, actual, expected, showDiff, cause } = failure;
    return isAssertion
      ? {
          message: shown.page?.readable(String(message)) ?? String(message),
          actual,
          expected,
          showDiff,
          cause,
        }
      : undefined;
  } catch {
    // Learner code may throw anything: null, or an object whose getters throw.
    return undefined;
  }
}

function describeAssertion({ message, actual, expected, showDiff }: AssertionFailure): Finding {
  const comparesValues = showDiff !== false && / to (be|(deeply |strictly )?equal) /.test(message);
  const values = { expected: inspect(expected), actual: inspect(actual) };
  if (comparesValues && !message.includes(' not ') && values.expected !== values.actual) {
    return { key: 'ensayo.mismatch', values };
  }
  return {
    key: 'ensayo.assertion',
    values: { assertion: message.split('\n').slice(0, 12).join(' ').trim() },
  };
}

/** Why a test failed. `missingExport` is a name that the test looked for in the learner's code in vain. */
export function explainFailure(test: FailedTest, thrown: unknown, missingExport?: string): FailedOutcome {
  if (test.meta.ensayo) return { status: 'failed', finding: test.meta.ensayo };
  const assertion = asAssertionFailure(thrown);
  // `.resolves` wraps what the code threw, which says more than the wrapper.
  if (assertion && REJECTED.test(assertion.message))
    return explainFailure(test, assertion.cause, missingExport);
  const { status, finding } = failedOutcomeOf(thrown);
  if (status === 'error') return { status, finding };
  if (missingExport !== undefined) {
    return { status, finding: { key: 'ensayo.missing-export', values: { name: missingExport } } };
  }
  const { stack, ...cause } =
    shown.page?.explain(thrown) ?? (assertion ? describeAssertion(assertion) : finding);
  return {
    status,
    finding: { key: 'ensayo.test-failed', values: { test: testTitle(test.titles), cause }, stack },
  };
}

export function outcomeOf({ passed, failure }: Tally): Outcome {
  if (failure) return failure;
  return passed > 0 ? { status: 'passed' } : { status: 'error', finding: { key: 'ensayo.no-test' } };
}
