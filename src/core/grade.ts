import type { Exercise } from './exercise.js';
import type { Finding } from './finding.js';
import { hasHidden } from './hidden.js';
import type { Files } from './json.js';
import { judgeOf } from './judges/index.js';
import type { Attempt, Judge, Verdict } from './judges/judge.js';
import { oversizeFinding, shadowFindings } from './program.js';
import { readAnswers } from './questions/read.js';
import type { Answers } from './questions/types.js';
import { buildReport } from './report.js';
import type { Report } from './report-schema.js';
import type { Runtime, RuntimeEvent } from './runtime.js';
import type { TestResult } from './test-log.js';

export interface GradeOptions {
  lang: string;
  /** Default 1. */
  seed?: number;
  /** Criterion ids; default all. */
  only?: readonly string[];
  /** Whether the exercise was loaded with its hidden tests, for the report to say. */
  hidden?: boolean;
  /** The reference answer. A criterion that it fails too is the grader's fault, not the learner's. */
  solution?: Files;
  /** Aborting stops the check, and `grade` rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Progress and console output, as they happen. */
  onEvent?: (event: RuntimeEvent) => void;
}

export interface Grading {
  report: Report;
  /** The untranslated reason for each criterion that did not pass, from which its run can be replayed. */
  findings: Map<string, Finding>;
  /** By criterion, the path of the suite that its finding comes from. */
  failedSuites?: Record<string, string | undefined>;
  /** The visible tests of each criterion, untranslated. */
  tests?: Record<string, TestResult[]>;
  /** The reason for each test that cost a `partial` criterion points. */
  testFindings?: Finding[];
  /** The answers to the questions, as the grader got them. */
  answers: Answers;
}

/** The one path from a submission to a report, in the page and in the command. */
export async function grade(
  runtime: Runtime,
  exercise: Exercise,
  submission: Files,
  options: GradeOptions,
): Promise<Grading> {
  const { lang, seed = 1, only, hidden = false, solution, signal, onEvent } = options;
  const criteria = exercise.criteria.filter(({ id }) => !only || only.includes(id));
  const warnings = shadowFindings(exercise, submission);
  const attemptWith = async (files: Files): Promise<Attempt> => ({
    ...(await readAnswers(exercise.questions, files, lang)),
    exercise,
    files,
    runtime,
    seed,
    lang,
    signal,
  });

  const oversize = oversizeFinding(submission);
  const attempt: Attempt = {
    ...(await attemptWith(oversize ? {} : submission)),
    onEvent(event) {
      if (event.type === 'warning') warnings.push(event.finding);
      onEvent?.(event);
    },
  };

  const verdicts = new Map<string, Verdict>();
  const waiting = new Map<Judge['decide'], string[]>();
  for (const criterion of criteria) {
    const { obstacle, decide } = judgeOf(exercise, criterion);
    const settled: Verdict | undefined = oversize
      ? { status: 'failed', finding: oversize }
      : obstacle(criterion.id, attempt);
    if (settled) verdicts.set(criterion.id, settled);
    else waiting.set(decide, [...(waiting.get(decide) ?? []), criterion.id]);
  }

  for (const [decide, ids] of waiting) {
    for (const [id, verdict] of await decide(ids, attempt)) verdicts.set(id, verdict);
    const failed = ids.filter((id) => verdicts.get(id)?.status === 'failed');
    if (!solution || failed.length === 0) continue;
    for (const [id, verdict] of await decide(failed, await attemptWith(solution))) {
      if (verdict.status === 'passed') continue;
      const finding = { key: 'ensayo.solution-fails', values: { cause: verdict.finding } };
      verdicts.set(id, { status: 'error', finding });
    }
  }

  for (const criterion of criteria) {
    const verdict = verdicts.get(criterion.id);
    if (verdict?.status !== 'failed' && verdict?.status !== 'unanswered') continue;
    const share = await judgeOf(exercise, criterion).share?.(criterion, attempt);
    if (share === undefined) continue;
    verdicts.set(criterion.id, { ...verdict, share, status: share > 0 ? 'failed' : verdict.status });
  }

  const testFindings = [...verdicts.values()]
    .flatMap(({ share, tests = [], hiddenTests = [] }) =>
      share === undefined ? [] : [...tests, ...hiddenTests],
    )
    .flatMap(({ outcome }) => ('finding' in outcome ? [outcome.finding] : []));
  const findings = new Map<string, Finding>();
  for (const [id, verdict] of verdicts) if ('finding' in verdict) findings.set(id, verdict.finding);
  const context = {
    seed,
    lang,
    runtime: runtime.name,
    hidden: hidden && hasHidden(exercise),
  };
  return {
    report: buildReport(exercise, verdicts, warnings, context),
    findings,
    failedSuites: Object.fromEntries([...verdicts].map(([id, { suite }]) => [id, suite])),
    tests: Object.fromEntries([...verdicts].map(([id, { tests = [] }]) => [id, tests])),
    testFindings,
    answers: attempt.answers,
  };
}
