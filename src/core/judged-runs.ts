import { questionsOf } from './questions/files.js';
import type { Exercise, Grader } from './exercise.js';
import { innermost } from './finding.js';
import type { Grading } from './grade.js';
import type { JudgedRun } from './replay.js';
import { isTypeFinding, type Typing } from './types/job.js';

/** Code that fails for one of these never started. */
const NEVER_RAN = ['ensayo.too-large', 'ensayo.syntax'];

/** The criteria of a check that have a run to show: those on code, and those with a prediction. */
export function judgedRuns(
  {
    grader,
    questions,
    types,
  }: Pick<Exercise, 'questions'> & { grader: Pick<Grader, 'world'>; types?: Pick<Typing, 'typesOnly'> },
  { report, findings, answers }: Grading,
): JudgedRun[] {
  if (grader.world === undefined) return [];
  return report.criteria.flatMap(({ id, status }): JudgedRun[] => {
    const own = questionsOf(questions, id);
    const run = { criterion: id, seed: report.seed, finding: findings.get(id) };
    if (status !== 'passed' && status !== 'failed') return [];
    if (types?.typesOnly.includes(id) || (run.finding && isTypeFinding(run.finding))) return [];
    if (own.length === 0) return run.finding && NEVER_RAN.includes(innermost(run.finding).key) ? [] : [run];
    const simulated =
      own.some(({ kind }) => kind === 'predict') && own.every((question) => question.id in answers);
    if (!simulated) return [];
    return [
      {
        ...run,
        answers: Object.fromEntries(own.map((question) => [question.id, answers[question.id]!])),
      },
    ];
  });
}
