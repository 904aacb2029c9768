import { isAnswerCode, isCodeFile, isTestFile } from '../core/specifiers.js';

const COPY_MARK = /(\s*\(\d+\)|-\d+|\s+(-\s+)?(copy|copia)(\s+\d+)?)(?=(\.\w+)?$)/;

/**
 * What a file's name says of it. `text` is read in case it holds work; an `archive` or a `document` may hold work and
 * is not read; `project` files come with any repository; `support` is code that is no answer, such as a test.
 */
export type FileKind =
  'project' | 'zip' | 'archive' | 'code' | 'support' | 'data' | 'text' | 'document' | 'other';

const KINDS: [FileKind, RegExp][] = [
  ['project', /^(readme|leeme|licen[cs]e|changelog|makefile|dockerfile)\b[^.]*(\.\w\w)?(\.md|\.txt)?$/],
  ['project', /^(package(-lock)?|[jt]sconfig.*)\.json$/],
  ['zip', /\.zip$/],
  ['archive', /\.(rar|7z|tar|t?gz|t?bz2?|t?xz|zst|zipx|z\d\d|sitx?|cab|iso|dmg)$/],
  ['data', /\.(json|mmd)$/],
  ['text', /\.(te?xt|md|html?|rtf|ipynb|c[jt]s|mermaid)$|^[^.]+$/],
  ['document', /\.(pdf|docx?|odt|pages|url|webloc)$/],
];

export const baseName = (name: string): string => name.slice(name.lastIndexOf('/') + 1);

/** Without the `.txt` that an editor or a platform made someone add. */
export const withoutTxt = (name: string): string =>
  name.normalize().replace(/(\.(?:m?[jt]s|[jt]sx|mmd|json))(?:\s*\(\d+\)|-\d+)?\.txt$/i, '$1');

/** In lower case, a file's name and each that it may have had before it was copied or resubmitted. */
export function earlierNames(name: string): string[] {
  const names = [withoutTxt(name.slice(-200)).toLowerCase()];
  for (const each of names) if (COPY_MARK.test(each)) names.push(each.replace(COPY_MARK, ''));
  return names;
}

export const originalName = (name: string): string => earlierNames(name).at(-1) ?? '';

export function kindOf(name: string): FileKind {
  const original = originalName(name);
  if (isCodeFile(original)) return isAnswerCode(original) ? 'code' : 'support';
  return KINDS.find(([, pattern]) => pattern.test(original))?.[0] ?? 'other';
}

/** What people add to a name when they send it again. */
export const VERSION =
  /(\s*\(\d+\)|[-_. ]+(v?\d{1,2}|final|new|old|late|fixed|copy|copia|nuev[ao]|corregid[ao]))$/i;

/** Whether its name alone shows that a file is somebody's work. */
export const looksLikeWork = (name: string): boolean =>
  ['zip', 'archive', 'code', 'data'].includes(kindOf(name));

/** Like `looksLikeWork`, for a file that has a sender. Tests count too, as they get a sender only where an exercise asks for them. */
export const isSentWork = (name: string): boolean => looksLikeWork(name) || isTestFile(originalName(name));

export const stemOf = (name: string): string => withoutTxt(name).replace(/(\.tar)?\.\w+$/i, '');

/** For comparing what people type: no case, accents or stray spaces. */
export function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim();
}
