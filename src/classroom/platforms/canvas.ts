import { type Entry, showsLayout, topOf } from '../download/entries.js';
import { distinct, groupBy } from '../group.js';
import { folded } from '../names.js';
import { resembles } from '../roster/person-names.js';
import { cellOf, hasColumn, withoutDecimals } from '../sheet.js';
import { InputError } from '../wording.js';
import type { Claim, Platform, SheetFormat } from './platform.js';

const NAMED = /^(?<name>.*?)(?<late>_LATE|_late)?_(?<id>[1-9]\d*)_(?<serial>[1-9]\d*)_(?<file>.+)$/s;
const ANONYMOUS = /^(?<late>LATE_)?anon_(?<id>[A-Za-z0-9]+)_(?<serial>\d+)_(?<file>.+)$/s;
const anonymousName = (id: string): string => `anon ${id}`;

const STUDENT = ['student', 'estudiante', 'alumno'];
const SURNAMES = ['lastname', 'last name', 'apellido', 'apellidos'];
const GIVEN_NAMES = ['firstname', 'first name', 'nombre'];
const LOGINS = /^sis |^id de .*sis$|^integration id$/;
const POINTS_POSSIBLE = ['points possible', 'puntos posibles'];
/** Excused, and not assigned. */
const CLOSED = ['ex', 'n/a', 'n/d'];

function claimOf(top: string, rest: string[] = []): Claim | undefined {
  const { name, late, id = '', serial = '', file } = (ANONYMOUS.exec(top) ?? NAMED.exec(top))?.groups ?? {};
  if (!file || name !== name?.toLowerCase()) return undefined;
  return {
    sender: { id, name: name ?? anonymousName(id) },
    key: `${id} ${name?.normalize()}`,
    prefix: `${top.slice(0, -`${serial}_${file}`.length)}*`,
    late: late !== undefined,
    serial: Number(serial),
    parts: [file, ...rest],
    // Canvas takes it only with the id of a file of that student's submission.
    returned: { to: id, name: `${top.slice(0, -file.length)}feedback.html` },
  };
}

/** Any name with two numbers in it fits the pattern. In a real download most do, and each id has one name. */
function recognize(entries: readonly Entry[]): { sure: boolean } | undefined {
  const tops = distinct(entries.filter((entry) => showsLayout(entry) || claimOf(topOf(entry))).map(topOf));
  const byId = groupBy(
    tops.flatMap((top) => claimOf(top) ?? []),
    ({ sender }) => sender.id,
  );
  const consistent = [...byId.values()].filter((own) => own.every(({ key }) => key === own[0]?.key));
  return consistent.flat().length > tops.length / 2 ? { sure: consistent.length > 1 } : undefined;
}

const sheet: SheetFormat = {
  isHeader: (columns) => hasColumn(columns, [...STUDENT, ...SURNAMES]) && columns.includes('id'),
  member: (table, row) => ({
    id: withoutDecimals(cellOf(table, row, ['id'])),
    name:
      cellOf(table, row, STUDENT) ||
      [cellOf(table, row, SURNAMES), cellOf(table, row, GIVEN_NAMES)].filter(Boolean).join(', '),
    logins: row.filter((_, index) => LOGINS.test(table.columns[index] ?? '')),
  }),
  columns({ rows, columns, file }, say) {
    const points = rows.find((row) => row.some((cell) => POINTS_POSSIBLE.includes(folded(cell))));
    if (!points) throw new InputError(say('noPointsRow', { file }));
    return columns.flatMap((column, index) => {
      const titles = /^(.*?) ?\((\d+)\)$/.exec(column);
      return titles ? [{ index, titles: [...titles], maximum: () => points[index] ?? '' }] : [];
    });
  },
  isClosed: (_table, _row, cell) => CLOSED.includes(folded(cell)),
};

export const canvas: Platform = {
  owns: (name) => claimOf(name) !== undefined,
  recognize,
  uniqueIds: true,
  claims:
    () =>
    ({ parts: [top = '', ...rest] }) => {
      const claim = claimOf(top, rest);
      return claim && [claim];
    },
  match({ id, name }, roster, say) {
    if (name === anonymousName(id)) return { members: [], note: say('anonymous') };
    if (roster.format !== sheet) return undefined;
    const members = roster.withId(id);
    const [member] = members;
    if (!member || resembles(name, member.name)) return { members };
    // A group's files bear its name, and the id of the one member whose copy was taken.
    const namesakes = [...roster.named(name), ...roster.suggestedBy(name)];
    return namesakes.length > 0
      ? { members, doubt: say('idOfAnother', { name, id, owner: member.name }) }
      : { members, note: say('group', { name, owner: member.name }) };
  },
  sheet,
};
