// The program in a Gradescope zip. It is bundled with all that it needs but Node.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { findAttempts } from '../../classroom/attempts/answers.js';
import { studentReader } from '../../classroom/attempts/read-student.js';
import { targetOf } from '../../classroom/attempts/target.js';
import { Decisions } from '../../classroom/decisions.js';
import { folderEntries } from '../../classroom/download/entries.js';
import { secretCriteria, withoutSecrets } from '../../classroom/for-student.js';
import { LIMITS } from '../../classroom/limits.js';
import { dependsOnTheMachine } from '../../classroom/pool.js';
import { say } from '../../classroom/wording.js';
import type { Exercise } from '../../core/exercise.js';
import { grade, type Grading } from '../../core/grade.js';
import type { Files } from '../../core/json.js';
import { testLines } from '../../core/test-lines.js';
import { createNodeRuntime } from '../../runtimes/embedded/node.js';

export interface Assignment {
  exercise: Exercise;
  solution: Files;
  courseId: string;
  seed: number;
  lang: string;
}

const { exercise, solution, courseId, seed, lang } = JSON.parse(
  readFileSync(new URL('./assignment.json', import.meta.url), 'utf8'),
) as Assignment;
const [submissionFolder = '', resultsFile = ''] = process.argv.slice(2);

async function gradeFiles(files: Files): Promise<Grading> {
  const runtime = createNodeRuntime();
  const attempt = (): Promise<Grading> =>
    grade(runtime, exercise, files, { lang, seed, hidden: true, solution });
  try {
    const first = await attempt();
    return dependsOnTheMachine(first) ? await attempt() : first;
  } finally {
    runtime.dispose();
  }
}

async function results(): Promise<object> {
  const options = {
    targets: [targetOf(exercise)],
    soleTarget: true,
    others: [],
    neighbours: [],
    courseId,
    lang,
  };
  // Gradescope gives each student a machine of their own, so their text is read in this process.
  const read = studentReader(options, new Decisions(), (uploads) => findAttempts(uploads, options));
  const { answers, doubts, inputRecords } = await read(await folderEntries(submissionFolder, LIMITS.entries));
  const [answer] = answers;
  const told = (...lines: string[]): object => ({ output: lines.join('\n'), output_format: 'text' });
  // With a doubt no score is given, since any could be a wrong mark.
  if (doubts.length > 0) return told(say(lang, 'handInAgain'), ...doubts.map(({ reason }) => reason));
  if (!answer)
    return {
      score: 0,
      ...told(say(lang, 'nothing'), ...inputRecords.map((each) => `${each.path}: ${each.reason}`)),
    };
  const grading = await gradeFiles(answer.files);
  // With no results Gradescope reports a failed autograder, where any score would be a wrong mark.
  if (grading.report.status === 'error')
    throw new Error(grading.report.criteria.find(({ status }) => status === 'error')?.message);
  const { score, criteria } = withoutSecrets(grading.report, secretCriteria(grading));
  const tests = criteria.map((criterion) => {
    const { id, title, status, points, maxPoints, stretch, message } = criterion;
    return {
      name: id === title ? id : `${id}: ${title}`,
      score: stretch ? 0 : points,
      max_score: stretch ? 0 : maxPoints,
      status: status === 'passed' || status === 'self' ? 'passed' : 'failed',
      output: [message, ...testLines(criterion)].join('\n'),
      visibility: 'visible',
    };
  });
  return { score, ...told(), test_output_format: 'text', tests };
}

const text = JSON.stringify(await results(), undefined, 2);
mkdirSync(path.dirname(resultsFile), { recursive: true });
writeFileSync(resultsFile, text);
