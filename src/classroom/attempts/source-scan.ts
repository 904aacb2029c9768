import { referencesIn } from '../../core/file-references.js';

// These scans tell which exercise a file answers, and have no part in its mark. They use patterns and not a parser, since
// code with a syntax error is still an answer, and since a parser takes exponential time on some short programs.

const DECLARATION =
  /\b(export\s+(?:(?:default|abstract|async)\s+){0,2})?(?:function\b\s*\*?|(?:const|let|var|class|enum)\s)\s*([\w$]+)/g;
const EXPORT_LIST = /\bexport\s*\{([^{}]*)\}/g;
const IMPORT =
  /(\b(?:import|export)\s+type\s[^'";]{0,500}?)?\b(?:from|import)\s*(?:\(\s*)?(['"])(\.\.?\/[^'"\n]{0,200})\2/g;
const LINE_COMMENT = /^[ \t]*\/\/.*/gm;

export interface Scan {
  declared: Set<string>;
  exported: Set<string>;
  /** The relative specifiers of what it needs in order to run. */
  imports: string[];
}

export function scan(text: string): Scan {
  const code = text.replace(LINE_COMMENT, '');
  const found: Scan = { declared: new Set(), exported: new Set(), imports: [] };
  for (const [, exporting, name = ''] of code.matchAll(DECLARATION)) {
    found.declared.add(name);
    if (exporting) found.exported.add(name);
  }
  for (const [, list = ''] of code.matchAll(EXPORT_LIST)) {
    for (const item of list.split(',')) found.exported.add(item.trim().split(/\s/).at(-1) ?? '');
  }
  found.exported.delete('');
  const imports = [...code.matchAll(IMPORT)].flatMap(([, typesOnly, , specifier]) =>
    typesOnly ? [] : (specifier ?? []),
  );
  return { ...found, imports: [...new Set(imports)] };
}

/** Every path that a file names outside its comments: its types, and a page's scripts and styles too. */
export const referencesOf = ({ name, text = '' }: { name: string; text?: string }): string[] =>
  referencesIn(name, text.replace(LINE_COMMENT, ''));

/** Whether it imports a path that only running it would tell. */
export const computesImport = ({ text = '' }: { text?: string }): boolean =>
  /\bimport\s*\((?!\s*(['"])[^'"\n]{0,200}\1\s*[,)])/.test(text.replace(LINE_COMMENT, ''));

/** Code, JSON, a diagram's arrow, a list of answers, or a link to work that is somewhere else. */
const WORK = /=>|-->|[)}];|\)\s*\{|"\s*:|\bhttps?:|\b(answers?|respuestas?)\b|^[ \t]*(\d+[.)]|[\w-]+:) /im;

/** Whether a text is more than a note. */
export const showsWork = (text: string): boolean => WORK.test(text);

const scans = new WeakMap<object, Scan>();

/** Scans a file once, however many exercises ask. */
export function scanOf(file: { text?: string }): Scan {
  return scans.get(file) ?? (scans.set(file, scan(file.text ?? '')).get(file) as Scan);
}
