import { availableParallelism } from 'node:os';
import { SingleBar } from 'cli-progress';
import type { Submission } from '../../classroom/collect.js';
import type { Doubt } from '../../classroom/doubt.js';
import { secretCriteria, withoutSecrets } from '../../classroom/for-student.js';
import { hashFiles, hashOf } from '../../classroom/hash.js';
import type { Graded } from '../../classroom/marks.js';
import { dependsOnTheMachine, runAll } from '../../classroom/pool.js';
import { say } from '../../classroom/wording.js';
import type { Exercise } from '../../core/exercise.js';
import { UNPLACED_TEST } from '../../core/finding.js';
import { grade, type Grading } from '../../core/grade.js';
import type { Files } from '../../core/json.js';
import type { Report } from '../../core/report-schema.js';
import type { Runtime } from '../../core/runtime.js';
import { isHidden } from '../../core/suites.js';
import type { RubricItem } from '../../course/written-criteria.js';
import guestSource from '../../runtimes/embedded/guest-source.js';
import { ownManifest } from '../own-package.js';
import { reportDetails } from '../report-page.js';
import { runsToShow } from '../runs.js';
import type { Output, Result } from './output.js';

interface Gradable {
  exercise: Exercise;
  solution: Files;
}

/** An exercise, loaded with all that grading a class takes. */
export interface Prepared extends Gradable {
  /** Where it varies, each variant by its name. */
  variants: Map<string, Gradable>;
  /** The site publishes the solution, or will once the assignment allows it. */
  publishesSolution: boolean;
  /** The rubric of each criterion that a person judges, by its id. */
  rubrics: Record<string, RubricItem[]>;
}

/** The exercise as the students of a variant saw it. */
export function asSeen(prepared: Prepared, variant: string | undefined): Gradable {
  const seen = prepared.exercise.variants ? prepared.variants.get(variant ?? '') : prepared;
  if (!seen) throw new Error(`The variant of an answer to "${prepared.exercise.id}" is not known.`);
  return seen;
}

interface Setting {
  runtime: Runtime;
  exercises: ReadonlyMap<string, Prepared>;
  output: Output;
  /** One for the class, or a function that gives each answer its own. */
  seed: number | ((submission: Submission) => number);
  lang: string;
}

/** Raise this when a result's HTML changes, so that the results of earlier runs are not reused. */
const RESULT_LAYOUT = 2;

/** A graded submission, and the key of its result in the output folder. */
export type GradedSubmission = Graded & Pick<Submission, 'files'> & { key: string };

async function draw(
  runtime: Runtime,
  exercise: Exercise,
  submission: Files,
  grading: Grading,
): Promise<Result> {
  const { report } = grading;
  const runs = await runsToShow(runtime, exercise, submission, grading, true);
  // A student's page shows the mark that a person gave, in place of the note that one will.
  const shown = {
    ...report,
    criteria: report.criteria.filter(({ byHand, status }) => !byHand || status !== 'self'),
  };
  const result = { report, html: reportDetails({ report: shown, runs, submission }) };
  const secret = secretCriteria(grading);
  if (secret.length === 0 && (report.warnings.length === 0 || !exercise.grader.suites.some(isHidden)))
    return result;
  const open = new Map([...runs].filter(([id]) => !secret.includes(id)));
  return {
    ...result,
    studentHtml: reportDetails({ report: withoutSecrets(shown, secret), runs: open, submission }),
  };
}

/** Grades each distinct submission once, on all cores. Each result is saved as it comes, so a run can be resumed. */
export async function gradeAll(
  submissions: readonly Submission[],
  { runtime, exercises, output, seed: seeding, lang }: Setting,
): Promise<{ graded: GradedSubmission[]; resumed: number; doubts: Doubt[] }> {
  const engine = hashOf([RESULT_LAYOUT, ownManifest().version, guestSource, runtime.name, lang]);
  const graderHashes = new Map<Gradable, string>();
  const keyed = submissions.map((submission) => {
    const seen = asSeen(exercises.get(submission.exercise) as Prepared, submission.variant);
    if (!graderHashes.has(seen)) graderHashes.set(seen, hashOf(seen.exercise));
    const hashes = {
      grader: graderHashes.get(seen) ?? '',
      submission: hashFiles(submission.files),
    };
    const seed = typeof seeding === 'number' ? seeding : seeding(submission);
    return { ...submission, seen, hashes, seed, key: hashOf([engine, seed, hashes]) };
  });
  const reports = new Map<string, Report>();
  const jobs: typeof keyed = [];
  for (const job of new Map(keyed.map((each) => [each.key, each])).values()) {
    const { report } = (await output.loadResult(job.key)) ?? {};
    if (report && report.status !== 'error') reports.set(job.key, report);
    else jobs.push(job);
  }
  const resumed = reports.size;

  // A solution that passes on the class's one seed need not be run again for each failure of each student.
  const suspect = new Set<Gradable>();
  for (const seen of new Set(jobs.map((job) => job.seen))) {
    const { exercise, solution } = seen;
    if (
      typeof seeding !== 'number' ||
      (await grade(runtime, exercise, solution, { lang, seed: seeding })).report.criteria.some(
        ({ status }) => status !== 'passed' && status !== 'self',
      )
    )
      suspect.add(seen);
  }

  const unplaced = new Set<string>();
  const bar = new SingleBar({
    format: '{bar} {value}/{total}, {eta_formatted}',
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(jobs.length, 0);
  try {
    await runAll(jobs, availableParallelism(), async ({ key, files, seed, seen }, alone) => {
      const { exercise, solution } = seen;
      const grading = await grade(runtime, exercise, files, {
        lang,
        seed,
        hidden: true,
        solution: suspect.has(seen) ? solution : undefined,
      });
      if (!alone && dependsOnTheMachine(grading)) return false;
      await output.saveResult(key, await draw(runtime, exercise, files, grading));
      reports.set(key, grading.report);
      if ([...grading.findings.values()].some((finding) => finding.key === UNPLACED_TEST)) unplaced.add(key);
      bar.increment();
      return true;
    });
  } finally {
    bar.stop();
  }
  const graded = keyed.map(({ person, late, hashes, paths, files, seed, key }) => ({
    student: person.student,
    late,
    report: reports.get(key) as Report,
    seed,
    hashes,
    inputs: paths,
    files,
    key,
  }));
  const doubts = keyed
    .filter(({ key }) => unplaced.has(key))
    .map(({ person, exercise, paths }) => ({
      reason: say(lang, 'unplacedTest', { exercise }),
      remedy: say(lang, 'settleTest', { exercise }),
      paths,
      students: [person.student],
      exercises: [exercise],
    }));
  return { graded, resumed, doubts };
}
