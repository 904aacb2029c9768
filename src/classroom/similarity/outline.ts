// What is left of code when all that is easy to change is taken out: names, texts, types, comments and layout.
import type { Files } from '../../core/json.js';
import { hasJsx, isCodeFile } from '../../core/specifiers.js';
import { type Token, tokensOf, transformed } from '../../runtimes/syntax/sucrase.js';

export interface Outline {
  words: string[];
  /** Where each word was. */
  places: { file: string; line: number }[];
}

export const MOST_WORDS = 20_000;

/** A formatter adds and removes these. */
const LAYOUT = new Set(['(', ')', '{', '}', ',', ';', '`', '${', 'export']);
const SYNONYMS = new Map([
  ['let', 'const'],
  ['var', 'const'],
  ['===', '=='],
  ['!==', '!='],
]);
const NAME = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;

const BUILT_IN = [Array, String, Object, Promise, Map, Set, Number, Date, Error, RegExp].flatMap((type) => [
  type.name,
  ...Object.getOwnPropertyNames(type),
  ...Object.getOwnPropertyNames(type.prototype),
]);

/** The names that a student cannot change: the language's, and those in the files that they were given. */
export function fixedNames(given: readonly string[]): Set<string> {
  const written = given.flatMap((text) => text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? []);
  return new Set([...BUILT_IN, ...Object.getOwnPropertyNames(Math), ...written]);
}

function wordOf({ text, kind }: Token, before: Token | undefined, fixed: ReadonlySet<string>): string {
  if (before?.kind === 'syntax' && (before.text === '.' || before.text === '?.'))
    return fixed.has(text) ? text : 'name';
  if (kind === 'syntax' || kind === 'postfix')
    return /^\.?\d/.test(text) ? 'number' : (SYNONYMS.get(text) ?? text);
  return NAME.test(text) && before?.text !== '`' ? 'name' : 'text';
}

function addFile(outline: Outline, file: string, source: string, fixed: ReadonlySet<string>): void {
  const code = transformed(source, 'typescript', hasJsx(file) ? 'jsx' : undefined);
  const tokens = tokensOf(code);
  let [line, nextLine] = [1, code.indexOf('\n')];
  for (const [index, token] of tokens.entries()) {
    if (outline.words.length === MOST_WORDS) return;
    while (nextLine !== -1 && nextLine < token.start)
      [line, nextLine] = [line + 1, code.indexOf('\n', nextLine + 1)];
    if (token.text === '' || (token.kind === 'syntax' && LAYOUT.has(token.text))) continue;
    outline.words.push(wordOf(token, tokens[index - 1], fixed));
    outline.places.push({ file, line });
  }
}

/** Undefined if the code does not parse. */
export function outlineOf(files: Files, fixed: ReadonlySet<string>): Outline | undefined {
  const outline: Outline = { words: [], places: [] };
  try {
    for (const file of Object.keys(files).filter(isCodeFile).sort())
      addFile(outline, file, files[file] ?? '', fixed);
  } catch {
    return undefined;
  }
  return outline;
}
