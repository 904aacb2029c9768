import path from 'node:path';
import { type Change, changesSince, pastMark } from '../../classroom/changes.js';
import { collect } from '../../classroom/collect.js';
import type { InputRecord, Student } from '../../classroom/doubt.js';
import { readGradebook } from '../../classroom/gradebook/gradebook.js';
import { distinct, groupBy } from '../../classroom/group.js';
import { gradesTable } from '../../classroom/marks.js';
import { returnsOf } from '../../classroom/returns.js';
import type { Person } from '../../classroom/roster/people.js';
import { writeTable } from '../../classroom/sheet.js';
import { totalsTable } from '../../classroom/totals.js';
import type { Runtime } from '../../core/runtime.js';
import { readAssignment } from '../../course/assignments/read.js';
import { listExerciseIds } from '../../course/exercises.js';
import { readSettings } from '../../course/settings.js';
import { type LocalRuntimeName, LocalRuntimes } from '../../runtimes/local.js';
import { courseOrBundled } from '../find-course.js';
import { indented } from '../print-report.js';
import { relaunch } from '../relaunch.js';
import { UsageError } from '../usage-error.js';
import { markingPage } from './by-hand/page.js';
import { type Returned, writeFeedbackZip } from './feedback-zip.js';
import { markClass, type Marked } from './marking.js';
import { finalInputRecords, type Notice, noticesOf, whyChanged } from './notices.js';
import { MARKING_PAGE, Output } from './output.js';
import { readOwnFiles, startOwnFiles } from './own-files.js';
import { writePages } from './pages.js';
import { type Feedback, feedbackOn } from './student-pages.js';
import { summaryOf } from './summary.js';
import { readTargets } from './targets.js';
import { say } from './wording.js';

export interface BatchFlags {
  course?: string;
  lang: string;
  out: string;
  seed: number;
  exercise?: string[];
  assignment?: string;
  seedEach?: boolean;
  return?: boolean;
  gradebook?: string;
  column?: string;
  runtime: LocalRuntimeName;
}

const LINES_SHOWN = 15;

async function writeTables(
  output: Output,
  { marks, filled, assignment, weights }: Marked,
  inputRecords: readonly InputRecord[],
  changes: readonly Change[],
  lang: string,
): Promise<void> {
  const reports = marks.flatMap(({ graded }) => graded ?? []).map(({ files, key, ...entry }) => entry);
  const inputs = inputRecords.map((each) => [
    each.path,
    each.student,
    each.exercise,
    each.outcome,
    each.reason,
  ]);
  const changed = changes.map((change) => {
    const { student, exercise, before, after } = change;
    return [student.id, student.name, exercise, before, after, whyChanged(change, lang)];
  });
  await output.write('reports.json', `${JSON.stringify(reports, undefined, 2)}\n`);
  await output.write('grades.csv', gradesTable(marks, Boolean(assignment)));
  await output.replace('gradebook.csv', filled?.text);
  await output.replace('totals.csv', assignment && totalsTable(marks, weights));
  await output.write('inputs.csv', writeTable([['path', 'id', 'exercise', 'outcome', 'reason'], ...inputs]));
  await output.write(
    'changes.csv',
    writeTable([['id', 'name', 'exercise', 'before', 'after', 'why'], ...changed]),
  );
  await startOwnFiles(output, assignment);
}

function returnFeedback(
  output: Output,
  people: readonly Person[],
  marked: Marked,
  lang: string,
): Promise<Returned> {
  const marksOf = groupBy(marked.marks, ({ student }) => student);
  const feedbackOf = async (student: Student): Promise<Feedback | undefined> =>
    marksOf.has(student) ? feedbackOn(output, marksOf.get(student) ?? [], { ...marked, lang }) : undefined;
  return writeFeedbackZip(output, returnsOf(people), feedbackOf, lang);
}

function printNotice({ title, lines, urgent }: Notice, lang: string): void {
  const shown = urgent ? lines : lines.slice(0, LINES_SHOWN);
  const rest = lines.length > shown.length ? [say(lang, 'more', { count: lines.length - shown.length })] : [];
  console.log(
    [`${title}:`, ...[...shown, ...rest].map((line) => indented(line.replaceAll('\n', '\n    '))), ''].join(
      '\n',
    ),
  );
}

async function gradeClass(
  course: string,
  source: string,
  output: Output,
  runtime: Runtime,
  flags: BatchFlags,
): Promise<void> {
  const { lang, seed, column } = flags;
  const courseIds = await listExerciseIds(course);
  const assignment =
    flags.assignment === undefined ? undefined : await readAssignment(course, flags.assignment);
  const past = await output.loadState();
  // The folder's extensions and marks by hand would be taken for this assignment's, or passed over.
  if (past?.assignment && past.assignment !== assignment?.id)
    throw new UsageError(say(lang, 'otherAssignment', { path: flags.out, id: past.assignment }));
  const asked = assignment?.exercises.map(({ id }) => id) ?? (flags.exercise && distinct(flags.exercise));
  if (asked?.length === 0) throw new UsageError(say(lang, 'emptyExercise'));
  const ids = asked ?? courseIds;
  const { targets, others } = await readTargets(course, ids, courseIds);
  // The instructor's own files are read first, so that a mistake in one is reported before any grading.
  const gradebook = flags.gradebook === undefined ? undefined : await readGradebook(flags.gradebook, lang);
  const {
    overrides: allOverrides,
    decisions,
    ...own
  } = await readOwnFiles(output, courseIds, assignment, lang);
  const overrides = allOverrides.filter(({ exercise }) => ids.includes(exercise));
  const uncounted = allOverrides.filter(({ exercise }) => !ids.includes(exercise));

  const collected = await collect(source, {
    targets,
    others,
    soleTarget: asked?.length === 1,
    courseId: (await readSettings(course)).id,
    lang,
    roster: gradebook?.roster,
    decisions,
    except: output.folder,
  });
  if (collected.inputRecords.length === 0) throw new UsageError(say(lang, 'nothingFound', { path: source }));

  const named = asked ?? (courseIds.length === 1 ? courseIds : undefined);
  const marking = {
    course,
    runtime,
    output,
    seed,
    lang,
    named,
    column,
    gradebook,
    overrides,
    ...own,
    assignment,
    seedEach: flags.seedEach ?? assignment?.seeds === 'per-student',
  };
  const marked = await markClass(collected, marking).finally(() => runtime.dispose());

  const returned = await returnFeedback(
    output,
    assignment || flags.return ? collected.people : [],
    marked,
    lang,
  );
  const present = marked.marks.map(pastMark);
  const changes = past ? changesSince(past.marks, present) : [];
  const inputRecords = finalInputRecords(collected, marked);
  const notices = noticesOf(
    {
      collected,
      marked,
      inputRecords,
      changes,
      unapplied: decisions.unapplied(),
      uncounted,
      unlike: returned.unlike,
    },
    lang,
  );
  const summary = summaryOf(collected, marked, { ...marking, returned: returned.count });
  const pages = await writePages(output, { ...marked, summary, notices, lang });
  const { readings, exercises } = marked;
  await output.replace(
    MARKING_PAGE,
    readings.length > 0 ? markingPage(readings, own.handMarks, exercises, lang) : undefined,
  );
  await writeTables(output, marked, inputRecords, changes, lang);
  const keys = new Set([...marked.graded.values()].map(({ key }) => key));
  await output.finish({ marks: present, pages, assignment: assignment?.id }, keys);

  for (const notice of notices) printNotice(notice, lang);
  const resumed = marked.resumed > 0 ? [say(lang, 'resumed', { count: marked.resumed })] : [];
  const wrote = say(lang, 'wrote', { page: path.join(flags.out, 'index.html') });
  console.log([...summary, ...resumed, wrote].map((line) => indented(line).trimStart()).join('\n'));
}

export async function batch(target: string, flags: BatchFlags, embedded: Runtime): Promise<number> {
  const course = courseOrBundled(flags.course, flags.lang);
  const relaunched = flags.runtime === 'vitest' ? await relaunch(course) : undefined;
  if (relaunched !== undefined) return relaunched;
  const source = path.resolve(target);
  const inputs = [source, ...(flags.gradebook ? [path.resolve(flags.gradebook)] : [])];
  const output = await Output.open(path.resolve(flags.out), inputs, flags.lang);
  const runtime = new LocalRuntimes(course, embedded)[flags.runtime];
  await gradeClass(course, source, output, runtime, flags).finally(output.close);
  return 0;
}
