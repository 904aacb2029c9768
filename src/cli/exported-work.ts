import { stat } from 'node:fs/promises';
import path from 'node:path';
import type { Exercise } from '../core/exercise.js';
import { translate } from '../core/explain.js';
import type { Files } from '../core/json.js';
import { normalizeText } from '../core/program.js';
import { ANSWERS_FILE, readStored } from '../core/questions/files.js';
import { looksLikeWorkFile, readWorkFile, WORK_FILE_BYTES } from '../core/work-file.js';
import { readText, walk } from '../course/folder.js';
import { readSettings } from '../course/settings.js';
import { readSubmission } from './submission.js';
import { UsageError } from './usage-error.js';
import { say } from './wording.js';

type Exported = { place: string } & ({ files: Files; exportedAt: string } | { problem: string });

/** The answer in a file that the site exported, or why it holds none. `undefined` for any other file. */
async function readExported(
  place: string,
  course: string,
  { id, starter }: Exercise,
  lang: string,
): Promise<Exported | undefined> {
  const text = (await stat(place)).size <= WORK_FILE_BYTES ? await readText(place) : '';
  if (!looksLikeWorkFile(text)) return undefined;
  const read = readWorkFile(text, (await readSettings(course)).id);
  if ('problem' in read)
    return { place, problem: `${place}: ${translate(read.problem, { lang, messages: {} })}` };
  const { exercises, exportedAt } = read.work;
  if (!Object.hasOwn(exercises, id)) return { place, problem: say(lang, 'noWork', { path: place, id }) };
  return { place, exportedAt, files: { ...starter, ...exercises[id]?.files } };
}

/** Takes the newest export, if there is one. It throws if the folder's own edited files differ from that. */
function chooseAnswer(own: Files, exports: Exported[], { starter }: Exercise, lang: string): Files {
  const differing = (other: Files, names: string[]): string[] =>
    names.filter((name) => own[name]?.trim() !== normalizeText(other[name] ?? '').trim());
  const edited = differing(starter, Object.keys(own));
  const [newest] = exports
    .filter((each) => 'files' in each)
    .sort((a, b) => Date.parse(b.exportedAt) - Date.parse(a.exportedAt));
  if (!newest) {
    const refused = exports.find((each) => 'problem' in each);
    if (refused && edited.length === 0) throw new UsageError(refused.problem);
    return own;
  }
  const clashing = differing(newest.files, edited);
  if (clashing.length === 0) return newest.files;
  throw new UsageError(say(lang, 'twoAnswers', { names: clashing.join(', '), path: newest.place }));
}

/** Like `readSubmission`, where `target` may also be an exported file, or a folder that holds some. */
export async function readHandedIn(
  target: string,
  course: string,
  exercise: Exercise,
  lang: string,
): Promise<Files> {
  const found = await stat(target).catch(() => undefined);
  if (found?.isFile()) {
    const exported = await readExported(target, course, exercise, lang);
    if (exported) return chooseAnswer({}, [exported], exercise, lang);
    // Graded as code, an emptied or wrapped export would get a mark of zero for the wrong reason.
    if (/\.json$/i.test(target) || exercise.main === '') {
      const own = exercise.main === '' && (await readSubmission(target, exercise, lang));
      if (own && own[ANSWERS_FILE]?.trim() && 'stored' in readStored(own)) return own;
      throw new UsageError(`${target}: ${translate({ key: 'ensayo.work.foreign' }, { lang, messages: {} })}`);
    }
    return readSubmission(target, exercise, lang);
  }
  // First, since it refuses a folder too large to walk.
  const own = await readSubmission(target, exercise, lang);
  const exports: Exported[] = [];
  for await (const file of found?.isDirectory() ? walk(target) : []) {
    const exported =
      /\.(json|txt)$/i.test(file) && (await readExported(path.join(target, file), course, exercise, lang));
    if (exported) exports.push(exported);
  }
  return chooseAnswer(own, exports, exercise, lang);
}
