import { translate } from '../explain.js';
import type { Finding } from '../finding.js';
import type { Files } from '../json.js';
import { type Bug, NO_TESTS, runLearnerTests, type TestRun } from '../learner-tests.js';
import type { Outcome } from '../runtime.js';
import type { TestResult } from '../test-log.js';
import type { Attempt, Judge, Verdict } from './judge.js';

/** Multiplies the budget on wrong code, so that tests do not "catch" a mistake merely because it takes a few more steps. */
const SLACK_ON_MISTAKES = 2;

function runOn(
  changes: Files,
  attempt: Attempt,
  options: { slack?: number } & Pick<Attempt, 'onEvent'>,
): Promise<TestRun> {
  const { runtime, exercise, files, seed, signal } = attempt;
  const code = { ...exercise.grader.subject!.files, ...changes };
  return runLearnerTests({
    runtime,
    exercise,
    files,
    code,
    provided: { seed, answers: {} },
    signal,
    ...options,
  });
}

/** Tests that fail on right code fail on any, so they show nothing of the mistakes. */
async function failureOnRightCode(attempt: Attempt): Promise<Verdict | undefined> {
  const { alternatives } = attempt.exercise.grader.subject!;
  for (const [index, changes] of [{}, ...alternatives].entries()) {
    const { outcome, tests } = await runOn(changes, attempt, index === 0 ? { onEvent: attempt.onEvent } : {});
    if (outcome.status === 'passed') continue;
    if (outcome.status === 'error' || !tests.some((test) => test.outcome.status === 'failed')) return outcome;
    const { stack, key, values } = outcome.finding;
    const wording = index === 0 ? 'ensayo.tests.on-right' : 'ensayo.tests.on-alternative';
    return { status: 'failed', finding: { key: wording, values: { cause: { key, values } }, stack } };
  }
  return undefined;
}

/** Passes if the learner's tests catch the mistake. The run's output is dropped, since it would describe the mistake. */
async function tryBug(bug: Bug, attempt: Attempt): Promise<Outcome> {
  const { outcome } = await runOn(bug.files, attempt, { slack: SLACK_ON_MISTAKES });
  const hiddenFlag = bug.hidden && { hidden: true };
  if (outcome.status === 'error') return { status: 'error', finding: { ...outcome.finding, ...hiddenFlag } };
  // Tests that all skip themselves have not failed.
  if (outcome.status === 'failed' && outcome.finding.key !== NO_TESTS) return { status: 'passed' };
  return { status: 'failed', finding: { key: 'ensayo.tests.missed', mistake: bug.mistake, ...hiddenFlag } };
}

function verdictOf(tried: [Bug, Outcome][], partial: boolean, lang: string): Verdict {
  const lines = (hidden: boolean): TestResult[] =>
    tried
      .filter(([bug]) => Boolean(bug.hidden) === hidden)
      .map(([, outcome], index) => ({
        titles: [
          translate({ key: 'ensayo.tests.bug', values: { number: index + 1 } }, { lang, messages: {} }),
        ],
        outcome,
      }));
  const [tests, hiddenTests] = [lines(false), lines(true)];
  const failures = [...tests, ...hiddenTests].flatMap(({ outcome }) =>
    'finding' in outcome ? [outcome] : [],
  );
  const failure = failures.find(({ status }) => status === 'error') ?? failures[0];
  if (!failure) return { status: 'passed', tests };
  if (failure.status === 'error') return { ...failure, tests };
  const caught = tests.filter(({ outcome }) => outcome.status === 'passed').length;
  const finding: Finding = failure.finding.hidden
    ? { ...failure.finding, key: 'ensayo.tests.missed-hidden' }
    : { ...failure.finding, key: 'ensayo.tests.caught', values: { caught, count: tests.length } };
  return {
    status: 'failed',
    finding,
    tests,
    ...(partial && { hiddenTests, share: 1 - failures.length / tried.length }),
  };
}

/** The learner's own tests must pass on right code, and fail on each known mistake. */
export const mistakesJudge: Judge = {
  accepts: (questions) => questions.length === 0,
  scored: true,
  needsTests: false,
  obstacle(_criterion, { exercise, files }) {
    const file = exercise.grader.subject!.testFile;
    if (Object.hasOwn(files, file)) return undefined;
    return { status: 'unanswered', finding: { key: 'ensayo.missing-file', values: { file } } };
  },
  async decide(criteria, attempt) {
    const { exercise, lang, onEvent } = attempt;
    const failure = await failureOnRightCode(attempt);
    if (failure) return new Map(criteria.map((id) => [id, failure]));
    const outcomes = new Map<Bug, Outcome>();
    const verdicts = new Map<string, Verdict>();
    for (const { id, partial = false } of exercise.criteria.filter((each) => criteria.includes(each.id))) {
      onEvent?.({ type: 'started', criterion: id });
      const bugs = exercise.grader.subject!.bugs.filter((bug) => bug.criteria.includes(id));
      for (const bug of bugs) if (!outcomes.has(bug)) outcomes.set(bug, await tryBug(bug, attempt));
      verdicts.set(
        id,
        verdictOf(
          bugs.map((bug) => [bug, outcomes.get(bug)!]),
          partial,
          lang,
        ),
      );
    }
    return verdicts;
  },
};
