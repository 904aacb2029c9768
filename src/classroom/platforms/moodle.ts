import { folded } from '../names.js';
import { isSameName, wordsOf } from '../roster/person-names.js';
import { cellOf, hasColumn } from '../sheet.js';
import type { Platform, SheetFormat } from './platform.js';
import { readWallTime } from './wall-time.js';

// Those who are in no team share a folder with no number.
const FOLDER = /^(?<name>.*?)(?:_(?<id>\d+))?_assignsubmission_(?:file|onlinetext)_?(?<file>.*)$/s;
const ANONYMOUS = /^participante?$/;

const IDENTIFIER = ['identifier', 'identificador'];
const GRADE = ['grade', 'calificacion'];
const HANDED_IN = [
  'last modified (submission)',
  'ultima modificacion (entrega)',
  'ultima modificacion (envio)',
];
const LOGINS = /^(id number|numero de id|username|nombre de usuario|email address|direccion de correo.*)$/;

const sheet: SheetFormat = {
  isHeader: (columns) => hasColumn(columns, IDENTIFIER) && hasColumn(columns, GRADE),
  member: (table, row) => ({
    id: /\d+$/.exec(cellOf(table, row, IDENTIFIER))?.[0] ?? '',
    name: cellOf(table, row, ['full name', 'nombre completo']),
    logins: row.filter((_, index) => LOGINS.test(table.columns[index] ?? '')),
    team: cellOf(table, row, ['group', 'grupo']),
  }),
  columns: (table) => [
    {
      index: table.columns.findIndex((column) => GRADE.includes(column)),
      titles: [],
      maximum: (row) => cellOf(table, row, ['maximum grade', 'calificacion maxima']),
    },
  ],
  isClosed: (table, row) =>
    folded(cellOf(table, row, ['grade can be changed', 'la calificacion puede ser cambiada'])) === 'no',
  receipt(table, row) {
    const status = folded(cellOf(table, row, ['status', 'estado', 'estatus']));
    return {
      // No match does not mean on time, since the status may be in another language.
      late: /\b(late|tarde|despues)\b/.test(status) || undefined,
      wallTime: readWallTime(cellOf(table, row, HANDED_IN)),
      extended: /extension|prorroga|ampliacion/.test(status),
    };
  },
  capped: true,
  // The sheet's dates are left alone: Moodle uses them to keep an upload from undoing a later change made there.
  advice: (say) => say('moodleRegrade'),
};

export const moodle: Platform = {
  owns: (name) => FOLDER.test(name),
  claims:
    () =>
    ({ parts: [top = '', ...rest] }) => {
      const { name, id = name, file = '' } = FOLDER.exec(top)?.groups ?? {};
      if (name === undefined || id === undefined) return undefined;
      const prefix = file ? `${top.slice(0, -file.length)}*` : undefined;
      const parts = [file, ...rest].filter(Boolean);
      const key = `${id} ${name.normalize()}`;
      // Moodle splits the name at each underscore, and finds the participant or the team by the number.
      const page = `${name.replaceAll('_', ' ')}_${id}_assignsubmission_file_feedback.html`;
      const returned = id === name ? undefined : { to: key, name: page };
      return [{ sender: { id, name }, key, prefix, parts, returned }];
    },
  /** A folder's number is a team's or a participant's, and differs in each assignment. Only the folder's name tells which it is. */
  match({ id, name }, roster, say) {
    if (roster.format !== sheet) return undefined;
    const [team, another] = roster.teamsNamed(name);
    if (team && another) return { members: [...team, ...another], doubt: say('twoTeams', { name }) };
    if (team) return { members: team, team: true, byName: true };
    const members = roster.withId(id);
    const namesakes = roster.named(name);
    const [member] = members;
    if (!member)
      return namesakes.length > 0
        ? { members: namesakes, doubt: say('otherWorksheet', { name, id }) }
        : { members };
    const isUnnamed = ANONYMOUS.test(wordsOf(name).join(' ')) || (!member.name && !member.team);
    const agrees = namesakes.length > 0 ? namesakes.includes(member) : isSameName(name, member.name);
    if (isUnnamed || agrees) return { members };
    const reason = say('idOfAnother', { name, id, owner: member.name || member.id });
    // In a sheet of teams, the number is not a participant's at all.
    return {
      members: member.team ? namesakes : [...namesakes, member],
      doubt: `${reason} ${say('teamOrOtherSheet')}`,
    };
  },
  sheet,
};
