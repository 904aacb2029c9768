import type { Person } from './collect.js';
import type { Mark } from './marks.js';
import { folded } from './names.js';
import { readNumber, readSheet, type Sheet, writeSheet, withoutDecimals } from './sheet.js';
import { InputError, say } from './wording.js';

/** Column names as the platforms write them in English and in Spanish, folded. */
const NAMES = {
  student: ['student', 'estudiante', 'alumno'],
  id: ['id'],
  identifier: ['identifier', 'identificador'],
  fullName: ['full name', 'nombre completo'],
  grade: ['grade', 'calificacion'],
  maximum: ['maximum grade', 'calificacion maxima'],
  editable: ['grade can be changed', 'la calificacion puede ser cambiada'],
};
const OTHER_IDS = /^sis |^id de .*sis$|^(id number|numero de id|email address|direccion de correo.*)$/;
const POINTS_POSSIBLE = ['points possible', 'puntos posibles'];

const indexOf = (columns: readonly string[], name: keyof typeof NAMES): number =>
  columns.findIndex((column) => NAMES[name].includes(column));
const isMoodle = (columns: readonly string[]): boolean =>
  indexOf(columns, 'identifier') >= 0 && indexOf(columns, 'grade') >= 0;
const isCanvas = (columns: readonly string[]): boolean =>
  indexOf(columns, 'student') >= 0 && indexOf(columns, 'id') >= 0;

export function readGradebook(file: string, lang: string): Promise<Sheet> {
  return readSheet(
    file,
    (columns) => isMoodle(columns) || isCanvas(columns),
    say(lang, 'gradebookColumns'),
    lang,
  );
}

export interface Assignment {
  id: string;
  titles: string[];
  maxScore: number;
}

/** The exercises that add up to each column to fill, by its index. */
export function chooseColumns(
  sheet: Sheet,
  exercises: Assignment[],
  asked: string | undefined,
  lang: string,
): Map<number, Assignment[]> {
  const { columns, file } = sheet;
  if (isMoodle(columns)) return new Map([[indexOf(columns, 'grade'), exercises]]);
  const assignments = [...columns.keys()].filter((index) => /\(\d+\)$/.test(columns[index] ?? ''));
  const titled = (...titles: string[]): number[] =>
    assignments.filter((index) =>
      titles
        .map(folded)
        .some((title) =>
          [columns[index], ...(/^(.*?) ?\((\d+)\)$/.exec(columns[index] ?? '') ?? [])].includes(title),
        ),
    );
  const own = exercises.map(({ id, titles }) => titled(id, id.replaceAll('-', ' '), ...titles));
  if (
    asked === undefined &&
    own.every((found) => found.length === 1) &&
    new Set(own.flat()).size === own.length
  ) {
    return new Map(exercises.map((exercise, index) => [own[index]?.[0] ?? -1, [exercise]]));
  }
  const [only, another] = asked === undefined ? assignments : titled(asked);
  if (only !== undefined && another === undefined) return new Map([[only, exercises]]);
  throw new InputError(
    say(lang, 'whichColumn', {
      file,
      columns: assignments.map((index) => sheet.rows[sheet.header]?.[index]).join('; '),
    }),
  );
}

export interface Filled {
  text: string;
  /** People with a mark and no row of their own. */
  notInSheet: string[];
  /** Rows that no submission matches. */
  notHandedIn: string[];
  /** Rows left as they were: excused, locked, or with a mark that could not be reached. */
  leftAlone: string[];
}

const nameKey = (name: string): string =>
  folded(name)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .sort()
    .join(' ');

/** Each person's row. A platform's own id decides; a name does only where one person and one row have it. */
function matchRows({ columns }: Sheet, rows: string[][], people: readonly Person[]): Map<string[], Person> {
  const moodle = isMoodle(columns);
  const cell = (row: string[], name: keyof typeof NAMES): string => row[indexOf(columns, name)]?.trim() ?? '';
  const byKey = new Map<string, Set<string[]>>();
  for (const row of rows) {
    const keys = [
      `own ${moodle ? /\d+$/.exec(cell(row, 'identifier'))?.[0] : withoutDecimals(cell(row, 'id'))}`,
      ...row
        .filter((text, index) => text.trim() && OTHER_IDS.test(columns[index] ?? ''))
        .map((text) => `other ${folded(text)}`),
      `name ${nameKey(cell(row, moodle ? 'fullName' : 'student'))}`,
    ];
    for (const key of keys) byKey.set(key, (byKey.get(key) ?? new Set()).add(row));
  }
  const claims = new Map<string[], Person[]>();
  for (const person of people) {
    const { student, platform, email } = person;
    const keys =
      platform === (moodle ? 'moodle' : 'canvas')
        ? [`own ${student.id}`]
        : [
            ...(['plain', 'gradescope'].includes(platform)
              ? [`other ${folded(student.id)}`, `other ${folded(email ?? '')}`]
              : []),
            ...(platform === 'plain' ? [`own ${student.id}`] : []),
            `name ${nameKey(student.name)}`,
          ];
    const [row, rival] = byKey.get(keys.find((key) => key !== 'name ' && byKey.has(key)) ?? '') ?? [];
    if (row && !rival) claims.set(row, [...(claims.get(row) ?? []), person]);
  }
  return new Map(
    [...claims].flatMap(([row, [person, rival]]) => (person && !rival ? [[row, person] as const] : [])),
  );
}

/** The instructor's own sheet with the marks in it, scaled to its maximum. Every other cell stays as it was. */
export function fillGradebook(
  original: Sheet,
  targets: Map<number, Assignment[]>,
  people: readonly Person[],
  marks: readonly Mark[],
  lang: string,
): Filled {
  const sheet = { ...original, rows: original.rows.map((row) => [...row]) };
  const { columns, file, delimiter } = sheet;
  const moodle = isMoodle(columns);
  const below = sheet.rows.slice(sheet.header + 1);
  const idColumn = indexOf(columns, moodle ? 'identifier' : 'id');
  const rows = below.filter((row) => row[idColumn]?.trim() && folded(row[idColumn]) !== columns[idColumn]);
  const points = below.find((row) => row.some((cell) => POINTS_POSSIBLE.includes(folded(cell))));
  const label = (row: string[]): string =>
    `${row[indexOf(columns, moodle ? 'fullName' : 'student')] ?? ''} (${row[idColumn]?.trim()})`.trim();
  const markOf = new Map(marks.map((mark) => [`${mark.student.id} ${mark.exercise}`, mark]));
  const matched = matchRows(sheet, rows, people);
  const leftAlone = new Set<string>();

  for (const [row, { student }] of matched) {
    for (const [column, exercises] of targets) {
      const own = exercises.flatMap(({ id }) => markOf.get(`${student.id} ${id}`) ?? []);
      const written = (moodle ? row[indexOf(columns, 'maximum')] : points?.[column]) ?? '';
      if (!moodle && !points) throw new InputError(say(lang, 'noPointsRow', { file }));
      const maximum = readNumber(written);
      if (!maximum)
        throw new InputError(
          say(lang, 'noMaximum', { file, value: written, column: sheet.rows[sheet.header]?.[column] ?? '' }),
        );
      const locked =
        folded(row[column] ?? '') === 'ex' || folded(row[indexOf(columns, 'editable')] ?? '') === 'no';
      if (locked || own.length === 0 || own.some(({ score }) => score === undefined)) {
        leftAlone.add(label(row));
        continue;
      }
      const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
      const share =
        sum(own.map(({ score = 0 }) => score)) / (sum(exercises.map(({ maxScore }) => maxScore)) || 1);
      // Moodle skips a grade above its maximum without a word.
      const grade = ((moodle ? Math.min(1, share) : share) * maximum).toFixed(2);
      const comma = written.includes(',') || (delimiter === ';' && !written.includes('.'));
      row[column] = comma ? grade.replace('.', ',') : grade;
    }
  }
  const placed = new Set(matched.values());
  return {
    text: writeSheet(sheet),
    notInSheet: people
      .filter((person) => !placed.has(person))
      .map(({ student }) => `${student.name} (${student.id})`),
    notHandedIn: rows.filter((row) => !matched.has(row)).map(label),
    leftAlone: [...leftAlone],
  };
}
