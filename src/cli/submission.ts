import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { referencesOf } from '../classroom/attempts/source-scan.js';
import { askedFiles } from '../classroom/attempts/target.js';
import { withoutTxt } from '../classroom/names.js';
import type { Exercise } from '../core/exercise.js';
import type { Files } from '../core/json.js';
import { SUBMISSION_LIMITS } from '../core/program.js';
import { isAnswerCode, isTestFile, resolveRelative } from '../core/specifiers.js';
import { strictText, walk } from '../course/folder.js';
import { ANSWERS_FILE, answerFiles } from '../core/questions/files.js';
import { UsageError } from './usage-error.js';
import { say } from './wording.js';

const MAX_BYTES = SUBMISSION_LIMITS.characters * 4;
/** Enough for any project folder; a home folder given by mistake is refused. */
const MAX_FILES_SEEN = 5000;

/** Reads a folder of an exercise's editable files, or one file that stands for its main one. */
export async function readSubmission(target: string, exercise: Exercise, lang: string): Promise<Files> {
  if (!existsSync(target)) throw new UsageError(say(lang, 'noSuchPath', { path: target }));
  const tooLarge = new UsageError(say(lang, 'tooLarge', { path: target, ...SUBMISSION_LIMITS }));
  const places = new Map<string, string>();
  const found: string[] = [];
  if ((await stat(target)).isDirectory()) {
    for await (const file of walk(target)) if (found.push(file) > MAX_FILES_SEEN) throw tooLarge;
    for (const [name, file] of matchFiles(found, exercise, lang)) places.set(name, path.join(target, file));
  } else places.set(placeOfLone(target, exercise), target);

  // A folder may hold unrelated data files, so only those that the code or the grader names are taken.
  const isData = (file: string): boolean =>
    /\.(json|css|html)$/.test(file) && found.includes(file) && !Object.hasOwn(exercise.readOnly, file);
  const take = (paths: string[], importer: string): void => {
    for (const each of paths) {
      const data = resolveRelative(each, importer, isData).found;
      if (data !== undefined && !places.has(data)) places.set(data, path.join(target, data));
    }
  };
  take(askedFiles(exercise), '');

  const files: Files = {};
  let bytes = 0;
  for (const [name, place] of places) {
    if ((bytes += (await stat(place)).size) > MAX_BYTES) throw tooLarge;
    const text = strictText(await readFile(place));
    if (text === undefined) throw new UsageError(say(lang, 'notText', { path: place }));
    files[name] = text;
    take(referencesOf({ name, text }), name);
  }
  return files;
}

function placeOfLone(file: string, { main, grader: { subject } }: Exercise): string {
  if (subject && isTestFile(withoutTxt(file))) return subject.testFile;
  return main || ANSWERS_FILE;
}

/** Which file of a folder stands for each file of the submission. */
function matchFiles(found: string[], exercise: Exercise, lang: string): Map<string, string> {
  const sameName = (a: string, b: string): boolean =>
    withoutTxt(a).toLowerCase() === withoutTxt(b).toLowerCase();
  const only = (name: string, candidates: string[]): string | undefined => {
    if (candidates.length <= 1) return candidates[0];
    throw new UsageError(say(lang, 'ambiguous', { name, candidates: candidates.join(', ') }));
  };
  const named = (name: string): string | undefined =>
    found.includes(name)
      ? name
      : only(
          name,
          found.filter((file) => sameName(file, name)),
        );

  const matches = new Map<string, string>();
  for (const name of [...Object.keys(exercise.starter), ...answerFiles(exercise)]) {
    const file = named(name);
    if (file !== undefined) matches.set(name, file);
  }
  const testFile = exercise.grader.subject?.testFile;
  if (testFile !== undefined && !matches.has(testFile)) {
    const tests = found.filter(
      (file) => isTestFile(withoutTxt(file)) && !Object.hasOwn(exercise.readOnly, file),
    );
    const renamed = only(testFile, tests);
    if (renamed !== undefined) matches.set(testFile, renamed);
  }
  if (exercise.main === '') return matches;
  const taken = [...matches.values(), ...Object.keys(exercise.readOnly)];
  const code = found.filter(
    (file) => isAnswerCode(withoutTxt(file)) && !taken.some((name) => sameName(file, name)),
  );
  const isAsked = (file: string): boolean =>
    askedFiles(exercise).some((each) => resolveRelative(each, '', (name) => name === withoutTxt(file)).found);
  if (!matches.has(exercise.main)) {
    const main = only(
      exercise.main,
      code.filter((file) => !file.includes('/') && !isAsked(file)),
    );
    if (main !== undefined) matches.set(exercise.main, main);
  }
  for (const file of code) {
    const name = found.includes(withoutTxt(file)) ? file : withoutTxt(file);
    if (file !== matches.get(exercise.main)) matches.set(name, file);
  }
  return matches;
}
