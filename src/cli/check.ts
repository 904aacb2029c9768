import { existsSync } from 'node:fs';
import path from 'node:path';
import { tell } from '../core/author-language.js';
import { type Settings, settingsSchema } from '../core/course-settings.js';
import { assignmentProblems } from '../course/assignments/problems.js';
import { translateComments } from '../course/comment-translations.js';
import { listExerciseIds, requireExercise } from '../course/exercises.js';
import { loadPageExamples } from '../course/page-examples.js';
import { pageProblems } from '../course/page-problems.js';
import { collecting, formatProblem, type Problem, withLine } from '../course/problems.js';
import type { ProofOptions } from '../course/prove.js';
import { proveEveryVariant } from '../course/prove-variants.js';
import { seedsUpTo } from '../course/seeds.js';
import { readSettings, SETTINGS_FILE } from '../course/settings.js';
import { exerciseTranslationProblems, missingTranslations } from '../course/translation-problems.js';
import { loadWorlds } from '../course/worlds.js';
import { LocalRuntimes } from '../runtimes/local.js';
import { requireCourse } from './find-course.js';
import { stringProblems } from './interface-strings.js';
import { indented, mark } from './print-report.js';
import { say } from './wording.js';

interface CheckFlags {
  course: string;
  lang: string;
  seeds: number;
  mutate?: boolean;
  quick?: boolean;
}

/** What is wrong with one part of the course, and what to say if nothing is. */
interface Checked {
  problems: Problem[];
  summary?: string;
}

async function checkSite(course: string, settings: Settings, problems: Problem[]): Promise<Checked> {
  const { languages, logo } = settings;
  if (logo && !existsSync(path.join(course, logo))) {
    problems.push({
      file: SETTINGS_FILE,
      near: 'logo',
      message: tell({
        es: `no existe el archivo ${logo}. Escribe su ruta desde la carpeta del curso.`,
        en: `there is no file ${logo}. Give its path from the course's folder.`,
      }),
    });
  }
  problems.push(...(await missingTranslations(course, SETTINGS_FILE, languages)));
  await collecting(problems, async () => problems.push(...(await stringProblems(course, languages))));
  const examples = {
    ...(await collecting(problems, () => loadWorlds(course))),
    ...(await collecting(problems, () => loadPageExamples(course))),
  };
  for (const name of Object.keys(examples)) {
    const comments = await collecting(problems, () => translateComments(course, 'examples', name, languages));
    problems.push(...(comments?.problems ?? []));
  }
  problems.push(...(await assignmentProblems(course, languages)));
  return { problems: [...problems, ...(await pageProblems(course, settings))] };
}

async function checkExercise(
  course: string,
  id: string,
  languages: readonly string[],
  options: ProofOptions,
  flags: CheckFlags,
): Promise<Checked> {
  const { lang, seeds, mutate, quick } = flags;
  const { answers, starterScore, problems, exercise } = await proveEveryVariant(course, id, {
    ...options,
    quick,
  });
  const count = (kind: string): number => answers.filter((answer) => answer.kind === kind).length;
  let summary = say(lang, 'proved', { id, right: count('right'), wrong: count('wrong'), seeds });
  if (exercise?.variants) summary += ` ${say(lang, 'provedVariants', { count: exercise.variants.length })}`;
  if (starterScore > 0) summary += ` ${say(lang, 'starterEarns', { score: starterScore })}`;
  if (mutate && problems.length === 0) {
    await collecting(problems, async () => {
      const { tried, harmless, ...found } = await (
        await import('../course/mutation.js')
      ).mutateExercise(course, id, options);
      problems.push(...found.problems);
      summary += ` ${say(lang, 'mutated', { tried, harmless })}`;
    });
  }
  return { problems: [...problems, ...(await exerciseTranslationProblems(course, id, languages))], summary };
}

export async function check(only: string | undefined, flags: CheckFlags): Promise<number> {
  const { lang } = flags;
  const course = requireCourse(flags.course, lang);
  if (only !== undefined) await requireExercise(course, only);
  const ids = only === undefined ? await listExerciseIds(course) : [only];
  if (ids.length === 0) console.log(`${mark('failed')} ${say(lang, 'noExercises')}`);
  let sound = ids.length > 0;
  const print = (id: string, { problems, summary }: Checked): void => {
    const lines = [...new Set(problems.map((problem) => indented(formatProblem(withLine(course, problem)))))];
    sound &&= lines.length === 0;
    if (lines.length > 0)
      console.log(
        [`${mark('failed')} ${say(lang, 'problems', { id, count: lines.length })}`, ...lines].join('\n'),
      );
    else if (summary) console.log(`${mark('passed')} ${summary}`);
  };

  const own: Problem[] = [];
  const settings = await collecting(own, () => readSettings(course, own));
  // With unreadable settings the languages are not known, so no translation is reported as missing.
  const languages = existsSync(path.join(course, SETTINGS_FILE)) && settings ? settings.languages : [];
  print(
    say(lang, 'site'),
    only === undefined
      ? await checkSite(course, settings ?? settingsSchema.parse({}), own)
      : { problems: own },
  );

  const runtimes = new LocalRuntimes(course);
  const seeds = seedsUpTo(flags.seeds);
  try {
    for (const id of ids)
      print(
        id,
        await checkExercise(course, id, languages, { runtimeFor: runtimes.forAuthor, seeds, lang }, flags),
      );
  } finally {
    runtimes.dispose();
  }
  return sound ? 0 : 1;
}
