import type { Change } from '../../classroom/changes.js';
import type { Collected } from '../../classroom/collect.js';
import { type Decision, decisionLine } from '../../classroom/decisions.js';
import { type InputRecord, firstFew, labelOf } from '../../classroom/doubt.js';
import { distinct, groupBy } from '../../classroom/group.js';
import type { Mark } from '../../classroom/marks.js';
import { folded } from '../../classroom/names.js';
import type { Override } from '../../classroom/overrides.js';
import { ownerLines } from '../../classroom/roster/people.js';
import { say as sayOfClass } from '../../classroom/wording.js';
import type { Marked } from './marking.js';
import { say } from './wording.js';

/** Something that the instructor should read, in the terminal and in the report. */
export interface Notice {
  title: string;
  lines: string[];
  /** Marks are withheld until it is settled, so it is never cut short or folded. */
  urgent: boolean;
}

const NAMES_SHOWN = 10;

export function whyChanged({ causes, criteria }: Change, lang: string): string {
  return [
    causes.map((cause) => say(lang, cause)).join(', '),
    ...criteria.map(({ id, from, to }) => `${id}: ${from} → ${to}`),
  ].join('; ');
}

/** What became of each input, now that it is known which doubts remain and which work was graded. */
export function finalInputRecords({ inputRecords }: Collected, { doubts, marks }: Marked): InputRecord[] {
  const byPath = groupBy(doubts, ({ paths }) => paths);
  const ungraded = groupBy(marks, ({ student, exercise, doubts: own }) =>
    own ? `${student.id} ${exercise}` : [],
  );
  return inputRecords.map((record) => {
    const isHeld =
      record.outcome === 'graded' && ungraded.get(`${record.student} ${record.exercise}`)?.[0]?.doubts;
    const own = byPath.get(record.path) ?? isHeld;
    return own
      ? { ...record, outcome: 'doubt', reason: distinct(own.map(({ reason }) => reason)).join(' ') }
      : record;
  });
}

interface Findings {
  collected: Collected;
  marked: Marked;
  inputRecords: readonly InputRecord[];
  changes: readonly Change[];
  unapplied: readonly Decision[];
  /** Overrides for exercises that do not count in this run. */
  uncounted: readonly Override[];
  /** Teams whose feedback could not go back as one page. */
  unlike: string[];
}

export function noticesOf(
  { collected, marked, inputRecords, changes, unapplied, uncounted, unlike }: Findings,
  lang: string,
): Notice[] {
  const { marks, doubts, unmatched, filled } = marked;
  const slot = ({ student, exercise }: Pick<Mark, 'student' | 'exercise'>): string =>
    `${labelOf(student)}, ${exercise}`;
  const senders = collected.people.filter(({ entries }) => entries.length > 0);
  const withMark = new Set(marks.map(({ student }) => student));
  const [doubted, doubtedPaths] = [
    new Set(doubts.flatMap(({ concerned }) => concerned)),
    new Set(doubts.flatMap(({ paths }) => paths)),
  ];

  const lists: [Parameters<typeof say>[1], string[] | undefined][] = [
    [
      'withheld',
      doubts.map(({ concerned, reason, remedy }) => {
        const names = firstFew(concerned.map(labelOf), NAMES_SHOWN);
        const who =
          concerned.length > NAMES_SHOWN ? say(lang, 'andOthers', { names, count: concerned.length }) : names;
        return `${who}: ${reason}\n${remedy}`;
      }),
    ],
    [
      'errors',
      marks
        .filter(({ status }) => status === 'error')
        .map(
          (mark) =>
            `${slot(mark)}: ${mark.graded?.report.criteria.find(({ status }) => status === 'error')?.message}`,
        ),
    ],
    [
      'highOverrides',
      marks.flatMap((mark) => {
        const { score = 0, maxScore } = mark;
        return score > maxScore ? `${slot(mark)}: ${say(lang, 'overMaximum', { score, maxScore })}` : [];
      }),
    ],
    [
      'noMark',
      senders.flatMap(({ student }) =>
        withMark.has(student) || doubted.has(student) ? [] : labelOf(student),
      ),
    ],
    [
      'doubts',
      inputRecords.flatMap(({ outcome, path, reason, exercise }) =>
        outcome === 'doubt' && !exercise && !doubtedPaths.has(path) ? `${path}: ${reason}` : [],
      ),
    ],
    [
      'fewHandedIn',
      filled?.columns.flatMap(({ heading, plan: { exercises, doubt } }) =>
        exercises.flatMap(({ counts, students }) =>
          counts || doubt ? [] : `${heading}: ${firstFew(students.map(labelOf), NAMES_SHOWN)}`,
        ),
      ),
    ],
    [
      'penalties',
      marks.flatMap((mark) =>
        mark.penalty?.percent ? `${slot(mark)}: −${mark.penalty.percent}%. ${mark.penalty.reason}` : [],
      ),
    ],
    ['strayExtensions', marked.unmatchedExtensions.map(({ id }) => id)],
    ['unlikeTeams', unlike],
    ['groups', collected.groups],
    ['signed', collected.signed],
    [
      'namesakes',
      [...groupBy(senders, ({ student }) => folded(student.name)).values()]
        .filter((group) => group.length > 1)
        .map((group) => group.map(({ student }) => labelOf(student)).join(', ')),
    ],
    ['strayOverrides', unmatched.map(({ id, exercise }) => `${id}, ${exercise}`)],
    ['uncountedOverrides', uncounted.map(({ id, exercise }) => `${id}, ${exercise}`)],
    ['strayDecisions', unapplied.map(({ path, kind, value }) => decisionLine(path, kind, value))],
    [
      'changes',
      changes.map(
        (change) =>
          `${slot(change)}: ${change.before ?? '–'} → ${change.after ?? '–'} (${whyChanged(change, lang)})`,
      ),
    ],
    [
      'notInSheet',
      filled &&
        senders
          .filter(({ member, student }) => !member && !doubted.has(student))
          .map((person) => {
            const remedy = sayOfClass(lang, 'settleOwner', { lines: ownerLines(person, 'ID') });
            return `${labelOf(person.student)}. ${person.note ? `${person.note}\n` : ''}${remedy}`;
          }),
    ],
    [
      'notHandedIn',
      collected.people.flatMap(({ member, entries, student }) =>
        member && entries.length === 0 && !withMark.has(student) ? labelOf(student) : [],
      ),
    ],
    ['partial', filled?.partial],
    ['leftAlone', filled?.leftAlone],
  ];
  return lists.flatMap(([key, lines]) =>
    lines?.length
      ? [{ title: `${say(lang, key)} (${lines.length})`, lines, urgent: key === 'withheld' }]
      : [],
  );
}
