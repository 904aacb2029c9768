import { groupBy } from './group.js';
import { readOwnRows, unescaped, writeRows, writeTable } from './sheet.js';
import { InputError, say } from './wording.js';

export const DECISIONS = 'decisions.csv';
const COLUMNS = ['path', 'decision', 'value'];
export const EMPTY_DECISIONS = writeTable([COLUMNS]);

/** Whether each kind of decision takes a value. */
const KINDS = { student: true, exercise: true, variant: true, use: false, ignore: false };
type Kind = keyof typeof KINDS;

export interface Decision {
  path: string;
  kind: Kind;
  value: string;
}

const tidyPath = (path: string): string =>
  path
    .normalize()
    .trim()
    .replaceAll('\\', '/')
    .replace(/^\.\/|\/$/g, '');

/** The line to add to `decisions.csv`. */
export const decisionLine = (path: string, kind: Kind, value = ''): string =>
  writeRows([[path, kind, value]]).trimEnd();

/** The doubts that the instructor has settled. */
export class Decisions {
  private readonly byPlace: Map<string, Decision[]>;
  private readonly applied = new Set<Decision>();

  constructor(private readonly all: readonly Decision[] = []) {
    this.byPlace = groupBy(all, ({ kind, path }) => `${kind} ${tidyPath(path)}`);
  }

  /** The values decided for the first of `paths` that has any, where a folder or a zip stands for all that is in it. */
  about(kind: Kind, ...paths: string[]): string[] {
    for (const path of this.all.length > 0 ? paths : []) {
      for (const parts = tidyPath(path).split('/'); parts.length > 0; parts.pop()) {
        const found = this.byPlace.get(`${kind} ${parts.join('/')}`);
        for (const decision of found ?? []) this.applied.add(decision);
        if (found) return found.map(({ value }) => value);
      }
    }
    return [];
  }

  /** The decisions that matched no file of the download. */
  unapplied(): Decision[] {
    return this.all.filter((decision) => !this.applied.has(decision));
  }
}

/** Like `overrides.csv`, the file is the instructor's: it is read, and never rewritten. */
export async function readDecisions(
  file: string,
  exercises: readonly string[],
  lang: string,
): Promise<Decisions> {
  const rows = await readOwnRows(file, COLUMNS, lang);
  return new Decisions(
    rows.map(({ cells: [path = '', word = '', typed = ''], place }) => {
      const kind = (Object.keys(KINDS) as Kind[]).find((each) => each === word.toLowerCase());
      const value =
        kind === 'exercise' ? exercises.find((id) => id.toLowerCase() === typed.toLowerCase()) : typed;
      if (!path || !kind || (KINDS[kind] && !value)) throw new InputError(say(lang, 'badDecision', place));
      return { path: unescaped(path), kind, value: unescaped(value ?? '') };
    }),
  );
}
