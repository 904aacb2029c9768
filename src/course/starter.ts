import { tell } from '../core/author-language.js';
import type { Exercise } from '../core/exercise.js';
import type { Files } from '../core/json.js';
import { possibleJudges } from '../core/judges/index.js';
import type { Manifest } from '../core/manifest.js';
import { VARIANT_FILE } from '../core/questions/files.js';
import { isCodeFile } from '../core/specifiers.js';
import { addFilesOf } from './added-files.js';
import { keyProblems } from './answer-key.js';
import { isQuiz, kindProblems } from './kinds.js';
import { manifestPath } from './parts.js';
import { CourseError } from './problems.js';
import { suggestion } from './suggest.js';
import { rubricProblems } from './written-criteria.js';

export type Starter = Pick<Exercise, 'main' | 'starter' | 'readOnly' | 'addFiles' | 'questions'>;

/** What the learner is given. It throws if the manifest has problems, and lists the `known` ones with them. */
export function checkedStarter(
  id: string,
  { manifest, files, hasSuite }: { manifest: Manifest; files: Files; hasSuite: boolean },
  known: string[] = [],
): Starter {
  const select = (readOnly: boolean): Files =>
    Object.fromEntries(
      Object.entries(files).filter(([name]) => manifest.readOnly.includes(name) === readOnly),
    );
  const [starter, names, { questions }] = [select(false), Object.keys(files), manifest];
  const main = manifest.main ?? Object.keys(starter).find(isCodeFile) ?? '';
  const problems = [
    ...known,
    ...manifestProblems(manifest, names, main),
    ...keyProblems(questions),
    ...kindProblems(manifest, names, hasSuite),
  ];
  if (problems.length > 0)
    throw new CourseError(
      problems.map((message) => ({ file: manifestPath(id), near: quotedIn(message), message })),
    );
  const addFiles = main ? addFilesOf(manifest, names) : undefined;
  return { main, starter, readOnly: select(true), addFiles, questions };
}

function quotedIn(message: string): string[] {
  return [...message.matchAll(/"([^"]+)"/g)].map(([, text = '']) => text);
}

function repeated(ids: string[]): string[] {
  return ids.filter((id, index) => ids.indexOf(id) !== index);
}

function manifestProblems(manifest: Manifest, files: string[], main: string): string[] {
  const editable = files.filter((name) => !manifest.readOnly.includes(name));
  const ids = (manifest.criteria ?? []).map(({ id }) => id);
  const problems = [
    ...rubricProblems(manifest),
    ...manifest.readOnly
      .filter((name) => !files.includes(name))
      .map((name) =>
        tell({
          es: `readOnly nombra "${name}", que no está en starter/. ${suggestion(name, files)}`,
          en: `readOnly names "${name}", which is not in starter/. ${suggestion(name, files)}`,
        }),
      ),
    ...repeated(ids).map((id) =>
      tell({ es: `el criterio "${id}" aparece dos veces.`, en: `the criterion "${id}" is listed twice.` }),
    ),
    ...repeated(manifest.questions.map(({ id }) => id)).map((id) =>
      tell({ es: `la pregunta "${id}" aparece dos veces.`, en: `the question "${id}" is listed twice.` }),
    ),
    ...manifest.questions
      .filter(({ kind, criterion }) => kind !== 'prose' || criterion !== undefined)
      .filter(({ id, criterion = id }) => !ids.includes(criterion))
      .map(({ id, criterion = id }) =>
        tell({
          es: `la pregunta "${id}" necesita el criterio "${criterion}". ${suggestion(criterion, ids)}`,
          en: `the question "${id}" needs the criterion "${criterion}". ${suggestion(criterion, ids)}`,
        }),
      ),
  ];
  for (const { id, judge } of manifest.criteria ?? []) {
    const possible = possibleJudges(manifest, id);
    if (judge === undefined || possible.includes(judge)) continue;
    problems.push(
      tell({
        es: `las preguntas de "${id}", o su ausencia, piden el juez ${possible[0]}, no ${judge}.`,
        en: `the questions of "${id}", or the lack of them, call for the judge ${possible[0]}, not ${judge}.`,
      }),
    );
  }
  if (manifest.variants && files.includes(VARIANT_FILE)) {
    problems.push(
      tell({
        es: `starter/ no puede tener un ${VARIANT_FILE}: ahí se guarda la variante de cada estudiante.`,
        en: `starter/ may not have a ${VARIANT_FILE}: each student's variant is kept there.`,
      }),
    );
  }
  if (files.includes('package.json')) {
    problems.push(
      tell({
        es: 'starter/ no puede tener un package.json. Pon los paquetes aquí, en "dependencies".',
        en: 'starter/ may not have a package.json. List the packages under "dependencies" here.',
      }),
    );
  }
  if (main === '' && !isQuiz(manifest, files))
    problems.push(
      tell({
        es: 'starter/ no tiene ningún archivo de código editable.',
        en: 'starter/ has no editable code file.',
      }),
    );
  else if (main !== '' && !editable.includes(main)) {
    problems.push(
      tell({
        es: `main nombra "${main}", que no es un archivo editable de starter/. ${suggestion(main, editable)}`,
        en: `main names "${main}", which is not an editable file of starter/. ${suggestion(main, editable)}`,
      }),
    );
  }
  return problems;
}
