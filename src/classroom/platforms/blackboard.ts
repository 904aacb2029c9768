import { type Entry, topOf } from '../download/entries.js';
import { distinct } from '../group.js';
import { LIMITS } from '../limits.js';
import { cellOf, hasColumn } from '../sheet.js';
import type { Platform, Sender, SheetFormat } from './platform.js';

// `lead` is the assignment's title and the username. Each attempt has a receipt: a .txt with no name of its own.
const FILE = /^(?<lead>.+?_.+?)_(?:attempt|intento)_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/s;
const RECEIPT_NAME = /^[^:\n]{1,30}:(?<name>[^\n]{0,200})\((?<id>[^()\n]{1,100})\)/;

const USERNAME = ['username', 'nombre de usuario'];
/** A calculated column says "up to" before its points, and one of letters or text has another word after them. */
const MARKS = /^(.*?) ?\[(?:total pts|puntos totales): ?(\d[\d.,]*)(?: score| puntuacion)?\](?: ?\|(\d+))?$/;

/** The title that several leads start with. A title and a username may both have `_` in them. */
function sharedTitle(leads: readonly string[]): string {
  const [first = '', second] = leads;
  let title = second === undefined ? '' : first.slice(0, first.lastIndexOf('_') + 1);
  for (const lead of leads) while (!lead.startsWith(title)) title = title.replace(/[^_]*_$/, '');
  return title;
}

/** The sender of each lead, from its receipt's first line. With no receipt, the username is what follows the title that the others share. */
async function readSenders(entries: readonly Entry[]): Promise<Map<string, Sender>> {
  const senders = new Map<string, Sender>();
  const leads: string[] = [];
  for (const entry of entries) {
    const { lead, file } = FILE.exec(topOf(entry))?.groups ?? {};
    if (lead !== undefined) leads.push(lead);
    if (lead === undefined || file !== undefined || entry.size > LIMITS.file) continue;
    const { name = '', id } = RECEIPT_NAME.exec(String(await entry.read().catch(() => '')))?.groups ?? {};
    if (id && lead.endsWith(`_${id}`)) senders.set(lead, { id, name: name.trim() || id, logins: [id] });
  }
  const titles = distinct([...senders].map(([lead, { id }]) => lead.slice(0, -id.length)));
  titles.sort((a, b) => b.length - a.length).push(sharedTitle(distinct(leads)));
  for (const lead of leads.filter((each) => !senders.has(each))) {
    const title = titles.find((each) => each && lead.startsWith(each));
    const id = lead.slice(title?.length ?? lead.lastIndexOf('_') + 1);
    senders.set(lead, { id, name: id, logins: [id] });
  }
  return senders;
}

const sheet: SheetFormat = {
  isHeader: (columns) => hasColumn(columns, USERNAME) && columns.some((column) => MARKS.test(column)),
  member: (table, row) => ({
    id: cellOf(table, row, USERNAME),
    name: [cellOf(table, row, ['last name', 'apellidos']), cellOf(table, row, ['first name', 'nombre'])]
      .filter(Boolean)
      .join(', '),
    logins: [
      cellOf(table, row, USERNAME),
      cellOf(table, row, ['student id', 'id de estudiante', 'id de alumno']),
    ],
  }),
  columns: ({ columns }) =>
    columns.flatMap((column, index) => {
      const [, title, maximum = '', id = column] = MARKS.exec(column) ?? [];
      return title === undefined ? [] : [{ index, titles: [column, title, id], maximum: () => maximum }];
    }),
};

export const blackboard: Platform = {
  owns: (name) => FILE.test(name),
  async claims(entries) {
    const senders = await readSenders(entries);
    return ({ parts: [top = '', ...rest] }) => {
      const { lead = '', time = '', file } = FILE.exec(top)?.groups ?? {};
      const sender = senders.get(lead);
      const [year = 0, month = 1, ...others] = time.split('-').map(Number);
      const attempt = Date.UTC(year, month - 1, ...others);
      return (
        sender && [
          {
            sender,
            prefix: `${lead}_*`,
            attempt,
            wallTime: attempt,
            parts: [file ?? top, ...rest],
            receipt: !file,
          },
        ]
      );
    };
  },
  match({ id }, roster) {
    if (roster.format !== sheet) return undefined;
    return { members: roster.withId(id) };
  },
  sheet,
};
