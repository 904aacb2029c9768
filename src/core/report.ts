import { type Criterion, type Exercise, sumPoints } from './exercise.js';
import { explain } from './explain.js';
import type { Finding } from './finding.js';
import { judgeOf } from './judges/index.js';
import type { Verdict } from './judges/judge.js';
import { solutionFolder } from './program.js';
import type { CriterionReport, Report, TestReport } from './report-schema.js';
import { testTitle } from './test-lines.js';
import type { TestResult } from './test-log.js';
import { localize } from './text.js';

type Context = Pick<Report, 'seed' | 'lang' | 'runtime' | 'hidden'>;

/** Builds and translates every report. It lists the judged criteria in the manifest's order. */
export function buildReport(
  exercise: Exercise,
  verdicts: ReadonlyMap<string, Verdict>,
  warnings: readonly Finding[],
  context: Context,
): Report {
  const criteria = exercise.criteria.flatMap((criterion) => {
    const verdict = verdicts.get(criterion.id);
    return verdict ? [reportCriterion(exercise, criterion, verdict, context.lang)] : [];
  });
  const unscored = exercise.criteria.filter((each) => !judgeOf(exercise, each).scored).map(({ id }) => id);
  const machineGraded = criteria.filter(({ id }) => !unscored.includes(id));
  const scored = machineGraded.filter(({ stretch }) => !stretch);
  return {
    formatVersion: 1,
    exercise: exercise.id,
    status: overallStatus(machineGraded, scored),
    score: sumPoints(scored.map(({ points }) => points)),
    maxScore: sumPoints(scored.map(({ maxPoints }) => maxPoints)),
    criteria,
    warnings: [...new Set(warnings.map((finding) => explainIn(exercise, finding, context.lang).message))],
    ...context,
    ...(exercise.variant && { variant: exercise.variant.name }),
  };
}

function overallStatus(criteria: CriterionReport[], scored: CriterionReport[]): Report['status'] {
  if (criteria.some(({ status }) => status === 'error')) return 'error';
  // A check of stretch criteria alone must not pass for want of anything scored.
  const deciding = scored.length > 0 ? scored : criteria;
  return deciding.length > 0 && deciding.every(({ status }) => status === 'passed') ? 'passed' : 'failed';
}

function reportCriterion(
  exercise: Exercise,
  criterion: Criterion,
  verdict: Verdict,
  lang: string,
): CriterionReport {
  const finding: Finding = verdict.status === 'passed' ? { key: 'ensayo.passed' } : verdict.finding;
  const { message, ...details } = explainIn(exercise, finding, lang);
  const { share = 0, tests = [], hiddenTests = [] } = verdict;
  // Otherwise the visible tests would not account for the points.
  const hiddenCosts =
    !finding.hidden && !criterion.itemKey && hiddenTests.some(({ outcome }) => 'finding' in outcome);
  const note = hiddenCosts ? ` ${explainIn(exercise, { key: 'ensayo.hidden-too' }, lang).message}` : '';
  return {
    id: criterion.id,
    status: verdict.status,
    points: verdict.status === 'passed' ? criterion.points : partOf(criterion.points, share),
    maxPoints: criterion.points,
    ...(criterion.byHand !== undefined && { byHand: criterion.byHand }),
    stretch: criterion.stretch,
    message: message + note,
    title: localize(criterion.title, lang),
    ...details,
    tests: tests.map((test) => reportTest(exercise, test, lang)),
  };
}

/** A share of the points, to two decimals as a gradebook has them, and never rounded up to full marks. */
function partOf(points: number, share: number): number {
  const hundredths = Math.round(points * share * 100);
  return Math.max(0, hundredths / 100 < points ? hundredths : hundredths - 1) / 100;
}

export function reportTest(exercise: Exercise, { titles, outcome }: TestResult, lang: string): TestReport {
  const whole: Finding = 'finding' in outcome ? outcome.finding : { key: `ensayo.${outcome.status}` };
  const cause = whole.values?.cause;
  // The test's title stands beside the message already.
  const finding =
    whole.key === 'ensayo.test-failed' && typeof cause === 'object' ? { ...whole, ...cause } : whole;
  const { message, location } = explainIn(exercise, finding, lang);
  // A grader's own message may keep such values back on purpose.
  const { expected, actual } = (finding.key.startsWith('ensayo.') && finding.values) || {};
  return {
    title: testTitle(titles),
    status: outcome.status,
    message,
    ...(typeof expected === 'string' && typeof actual === 'string' && { expected, received: actual }),
    ...(location && { location }),
    ...(whole.dom !== undefined && { dom: whole.dom }),
  };
}

export function explainIn(exercise: Exercise, finding: Finding, lang: string): ReturnType<typeof explain> {
  const { messages, mistakes } = exercise.grader;
  const learnerFolder = solutionFolder(exercise.id);
  return explain(finding, { lang, messages, mistakes, learnerFolder, readOnly: exercise.readOnly });
}
