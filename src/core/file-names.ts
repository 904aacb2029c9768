import type { Exercise } from './exercise.js';
import type { Files } from './json.js';
import { SUBMISSION_LIMITS } from './program.js';
import { answerFiles } from './questions/files.js';
import { namesakeOf } from './shadowing.js';

const NAME_LIMITS = { characters: 100, folders: 4 };

export type FileRules = Pick<Exercise, 'starter' | 'readOnly' | 'questions' | 'variants' | 'addFiles'>;

export interface NameProblem {
  key:
    | 'empty'
    | 'outside'
    | 'tooLong'
    | 'tooDeep'
    | 'badCharacter'
    | 'badShape'
    | 'badEnding'
    | 'reserved'
    | 'notAnswer'
    | 'exists'
    | 'sameButCase'
    | 'sameImport'
    | 'tooMany'
    | 'tooLarge';
  values?: Record<string, string | number>;
}

const FOLDER = /^[\p{L}\p{N}_][^.]*$/u;
const FILE = /^[\p{L}\p{N}_][^.]*(\.[^.]+)*$/u;
/** Tools fill these or skip them, so what a learner put there would not be handed in. */
const TOOLS_FOLDER = /^(node_modules|dist|build|out|coverage|__macosx|__proto__)$/i;
const TOOLS_FILE = /^(package(-lock)?|[jt]sconfig.*|answers)\.json$|^readme\b.*\.(json|css|html)$/i;
/** Windows cannot unzip a file or a folder with such a name. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Normalises a typed name: drops the spaces around it and a leading `./`, and replaces Windows' separator. */
export function tidyName(typed: string): string {
  return typed.normalize().trim().replaceAll('\\', '/').replace(/^\.\//, '');
}

/** The files of a submission that are neither the exercise's nor its answers. */
export function ownNames(files: Files, rules: Omit<FileRules, 'readOnly'>): string[] {
  const given = [...Object.keys(rules.starter), ...answerFiles(rules)];
  return Object.keys(files).filter((name) => !given.includes(name));
}

/** Why a learner's file cannot have this name, whatever the other files are. */
export function spellingProblem(name: string, endings: readonly string[]): NameProblem | undefined {
  const folders = name.split('/');
  const file = folders.pop() ?? '';
  if (name === '') return { key: 'empty' };
  if (name.length > NAME_LIMITS.characters) return { key: 'tooLong', values: NAME_LIMITS };
  if (/^(\/|[a-z]:)|(^|\/)\.\.(\/|$)/i.test(name)) return { key: 'outside' };
  const [character] = /[^\p{L}\p{M}\p{N}_./-]/u.exec(name) ?? [];
  if (character) return { key: 'badCharacter', values: { character } };
  if (!FILE.test(file) || !folders.every((folder) => FOLDER.test(folder))) return { key: 'badShape' };
  if (folders.length > NAME_LIMITS.folders) return { key: 'tooDeep', values: NAME_LIMITS };
  if (!endings.some((ending) => file.endsWith(ending)))
    return { key: 'badEnding', values: { endings: endings.join(', ') } };
  if (/\.(test(-d)?|spec|config|d)\.\w+$/i.test(file)) return { key: 'notAnswer' };
  const reserved =
    folders.find((folder) => TOOLS_FOLDER.test(folder) || DEVICE.test(folder)) ??
    ((TOOLS_FILE.test(file) || DEVICE.test(file)) && file);
  return reserved ? { key: 'reserved', values: { name: reserved } } : undefined;
}

/** Whether a learner's files can be in a folder with this path. */
export function isOwnFolder(path: string): boolean {
  return !spellingProblem(`${path}/a.ts`, ['.ts']);
}

/** The folders that a name lies in, and then the name itself. */
const pathsTo = (name: string): string[] =>
  name.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));

function clashWith(name: string, others: readonly string[]): NameProblem | undefined {
  if (others.includes(name)) return { key: 'exists', values: { other: name } };
  const taken = others.flatMap(pathsTo);
  for (const path of pathsTo(name)) {
    // A folder may be there already, but not a file of its name.
    if (others.includes(path)) return { key: 'exists', values: { other: path } };
    const other = taken.find((each) => each !== path && each.toLowerCase() === path.toLowerCase());
    if (other && !taken.includes(path)) return { key: 'sameButCase', values: { other } };
  }
  const other = namesakeOf(name, others);
  return other === undefined ? undefined : { key: 'sameImport', values: { other } };
}

/** Why a file cannot take the name `name` beside `files`, which must not include that file. */
export function nameProblem(name: string, files: Files, rules: FileRules): NameProblem | undefined {
  const others = [...Object.keys({ ...rules.starter, ...files, ...rules.readOnly }), ...answerFiles(rules)];
  return spellingProblem(name, rules.addFiles?.endings ?? []) ?? clashWith(name, others);
}

/** Why `files` cannot have one more, with this name and text. */
export function additionProblem(
  name: string,
  text: string,
  files: Files,
  rules: FileRules,
): NameProblem | undefined {
  const max = rules.addFiles?.max ?? 0;
  if (ownNames(files, rules).length >= max) return { key: 'tooMany', values: { max } };
  const characters = Object.values(files).reduce((sum, each) => sum + each.length, text.length);
  if (characters > SUBMISSION_LIMITS.characters) return { key: 'tooLarge', values: SUBMISSION_LIMITS };
  return nameProblem(name, files, rules);
}
