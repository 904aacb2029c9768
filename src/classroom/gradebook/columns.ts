import type { Weighted } from '../../core/weights.js';
import { type Doubt, firstFew, labelOf, type Student } from '../doubt.js';
import { distinct } from '../group.js';
import { folded } from '../names.js';
import type { Column } from '../platforms/platform.js';
import { InputError, type Say } from '../wording.js';
import { type Gradebook, headingOf, holdsMark } from './gradebook.js';

/** An exercise that may count. */
export interface Countable extends Weighted {
  titles: string[];
  /** The students who handed it in, or were given a mark for it. */
  students: Student[];
  /** The instructor named it, or most of the class handed it in. */
  counts: boolean;
}

/** A column to fill, and the exercises that add up to it. */
export interface Plan {
  column: Column;
  exercises: Countable[];
  /** Present if it is not sure that these exercises belong in the column. */
  doubt?: Doubt;
}

const titled = (columns: readonly Column[], ...titles: string[]): Column[] =>
  columns.filter((column) => titles.some((title) => column.titles.includes(folded(title))));

const isMarked = ({ roster, sheet }: Gradebook, { index }: Column): boolean =>
  roster.members.some(({ rows }) => rows.some((row) => holdsMark(sheet.rows[row]?.[index])));

/** The one column with any of these titles or, with none given, the one that the sheet has. Moodle's has no title. */
function onlyColumn(gradebook: Gradebook, titles: string[], say: Say): Column {
  const { columns, sheet } = gradebook;
  const isAny = titles.length === 0 || columns.every((column) => column.titles.length === 0);
  const [column, another] = isAny ? columns : titled(columns, ...titles);
  if (column && !another) return column;
  const headings = columns.map((each) => headingOf(gradebook, each)).join('; ');
  throw new InputError(
    say(columns.length > 0 ? 'whichColumn' : 'noColumn', { file: sheet.file, columns: headings }),
  );
}

/** The column that was `asked` for, or else the one with the assignment's title, or else the only one if it has no marks. */
export function assignmentColumn(
  gradebook: Gradebook,
  { asked, titles }: { asked: string | undefined; titles: string[] },
  say: Say,
): Column {
  if (asked !== undefined) return onlyColumn(gradebook, [asked], say);
  if (titled(gradebook.columns, ...titles).length > 0) return onlyColumn(gradebook, titles, say);
  const column = onlyColumn(gradebook, [], say);
  if (column.titles.length === 0 || !isMarked(gradebook, column)) return column;
  throw new InputError(
    say('otherColumn', { file: gradebook.sheet.file, column: headingOf(gradebook, column) }),
  );
}

/**
 * Decides what goes in which column. `asked` is `--column`, and `named` says that `--exercise` gave the exercises, which
 * leaves no doubt.
 */
export function planColumns(
  gradebook: Gradebook,
  exercises: Countable[],
  { asked, named }: { asked: string | undefined; named: boolean },
  say: Say,
): Plan[] {
  const { columns } = gradebook;
  const ownColumns = ({ id, titles }: Countable): Column[] =>
    titled(columns, id, id.replaceAll('-', ' '), ...titles);
  const counting = exercises.filter(({ counts }) => counts);

  const apart = exercises.filter((exercise) => ownColumns(exercise).length === 1);
  const areApart = apart.length > 0 && distinct(apart.flatMap(ownColumns)).length === apart.length;
  if (asked === undefined && areApart && counting.every((exercise) => apart.includes(exercise))) {
    return apart.map((exercise) => {
      const column = ownColumns(exercise)[0] as Column;
      // Most likely an earlier assignment's, left in a few exports.
      const plan = { column, exercises: [exercise] };
      return !exercise.counts && isMarked(gradebook, column)
        ? doubted(gradebook, plan, [exercise], [counting, apart], say)
        : plan;
    });
  }
  if (exercises.length === 0) return [];

  const column = onlyColumn(gradebook, asked === undefined ? [] : [asked], say);
  if (named || exercises.length === 1) return [{ column, exercises }];
  const namesake = exercises.find((exercise) => ownColumns(exercise).includes(column));
  if (namesake && counting.every((exercise) => exercise === namesake))
    return [{ column, exercises: [namesake] }];
  const unsure = exercises.filter((exercise) => (namesake ? exercise !== namesake : !exercise.counts));
  const sure = exercises.filter((exercise) => !unsure.includes(exercise));
  const plan = { column, exercises };
  return [unsure.length > 0 ? doubted(gradebook, plan, unsure, [sure, exercises], say) : plan];
}

/** The plan, in doubt because of the `unsure` exercises. Each of `choices` is a list that would settle it. */
function doubted(
  gradebook: Gradebook,
  plan: Plan,
  unsure: Countable[],
  choices: Countable[][],
  say: Say,
): Plan {
  const handedIn = unsure.map(({ id, students }) =>
    say('handedInBy', { id, count: students.length, names: firstFew(students.map(labelOf)) }),
  );
  const flags = choices.flatMap((own) =>
    own.length > 0 ? `--exercise ${own.map(({ id }) => id).join(',')}` : [],
  );
  const doubt = {
    reason: say('unsureColumn', { column: headingOf(gradebook, plan.column), exercises: handedIn.join(' ') }),
    remedy: say('settleColumn', { lines: flags.join('\n') }),
    paths: [],
    students: distinct(plan.exercises.flatMap(({ students }) => students)),
    exercises: plan.exercises.map(({ id }) => id),
    onlyHandedIn: true,
  };
  return { ...plan, doubt };
}
