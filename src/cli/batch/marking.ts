import { adjust } from '../../classroom/adjust.js';
import type { Reading } from '../../classroom/by-hand/readings.js';
import type { Collected, Submission } from '../../classroom/collect.js';
import type { Student } from '../../classroom/doubt.js';
import {
  assignmentColumn,
  type Countable,
  type Plan,
  planColumns,
} from '../../classroom/gradebook/columns.js';
import { fillGradebook, type Filled, maximaOf } from '../../classroom/gradebook/fill.js';
import type { Gradebook } from '../../classroom/gradebook/gradebook.js';
import { distinct, groupBy } from '../../classroom/group.js';
import type { Extension } from '../../classroom/late/extensions.js';
import type { Deadlines } from '../../classroom/late/lateness.js';
import { finalMarks, fullScoreOf, type Mark } from '../../classroom/marks.js';
import { assignOverrides, type Override } from '../../classroom/overrides.js';
import type { Person } from '../../classroom/roster/people.js';
import { seedsOf } from '../../classroom/seeds.js';
import { keyOf, slotKey, withhold, type Withheld } from '../../classroom/withhold.js';
import { sayIn } from '../../classroom/wording.js';
import type { Runtime } from '../../core/runtime.js';
import type { Text } from '../../core/text.js';
import type { Weighted } from '../../core/weights.js';
import type { Assignment } from '../../course/assignments/read.js';
import { Release } from '../../course/assignments/release.js';
import { loadExercise, manifestPath, readExercise, readSolution } from '../../course/exercises.js';
import { readSettings } from '../../course/settings.js';
import { readRubrics } from '../../course/written-criteria.js';
import { UsageError } from '../usage-error.js';
import { gradeAll, type GradedSubmission, type Prepared } from './grading.js';
import type { Output } from './output.js';
import type { OwnFiles } from './own-files.js';
import { say } from './wording.js';

export interface Marking extends Omit<OwnFiles, 'decisions'> {
  course: string;
  runtime: Runtime;
  output: Output;
  seed: number;
  lang: string;
  /** The exercises that count, where `--exercise`, an assignment or a course of one exercise says. */
  named: string[] | undefined;
  column: string | undefined;
  gradebook: Gradebook | undefined;
  assignment: Assignment | undefined;
  /** Each student has a seed of their own, which is derived from `seed`. */
  seedEach: boolean;
}

export interface Marked {
  marks: Mark<GradedSubmission>[];
  exercises: Map<string, Prepared>;
  /** By `slotKey`: all that was graded, even if its mark is withheld. */
  graded: Map<string, GradedSubmission>;
  weights: Weighted[];
  assignment: Assignment | undefined;
  /** The due date and the penalty, in words. */
  rules: string | undefined;
  readings: Reading[];
  doubts: Withheld['open'];
  unmatched: Override[];
  unmatchedExtensions: Extension[];
  filled: Filled | undefined;
  /** How many results came from an earlier run. */
  resumed: number;
}

/** An exercise that needs Node stops the batch only if it counts. Otherwise it is `unconfined`, and is not graded. */
async function prepare(
  ids: readonly string[],
  counts: (id: string) => boolean,
  { course, runtime, assignment, lang }: Marking,
): Promise<{ exercises: Map<string, Prepared>; unconfined: string[] }> {
  const [exercises, unconfined] = [new Map<string, Prepared>(), [] as string[]];
  const { publishSolutions } = await readSettings(course);
  const inTheEnd = new Release(assignment ? [assignment] : [], Infinity);
  for (const id of ids) {
    const described = await readExercise(course, id, { withoutBundle: true });
    const needsNode = described.dependencies.node && runtime.name !== 'vitest';
    if (needsNode && counts(id)) throw new UsageError(say(lang, 'needsNode', { id }));
    if (needsNode) unconfined.push(id);
    const exercise = needsNode ? described : await loadExercise(course, id, { hidden: true, runtime });
    const rubrics = await readRubrics(course, manifestPath(id), exercise);
    const publishesSolution = inTheEnd.showsSolution(exercise, publishSolutions);
    const variants: Prepared['variants'] = new Map();
    for (const { name } of needsNode ? [] : (exercise.variants ?? [])) {
      const seen = await loadExercise(course, id, { hidden: true, runtime, variant: name });
      variants.set(name, { exercise: seen, solution: await readSolution(course, seen) });
    }
    exercises.set(id, {
      exercise,
      variants,
      solution: await readSolution(course, exercise),
      publishesSolution,
      rubrics,
    });
  }
  return { exercises, unconfined };
}

const titlesOf = (title: Text): string[] => (typeof title === 'string' ? [title] : Object.values(title));

/** Refuses a sheet that cannot take the marks, before anything is graded for it. */
function plansFor(exercises: Countable[], { gradebook, assignment, column, named, lang }: Marking): Plan[] {
  if (!gradebook) return [];
  const say = sayIn(lang);
  const asked = column ?? assignment?.column;
  const plans = assignment
    ? [
        {
          column: assignmentColumn(
            gradebook,
            { asked, titles: [assignment.id, ...titlesOf(assignment.title)] },
            say,
          ),
          exercises,
        },
      ]
    : planColumns(gradebook, exercises, { asked, named: named !== undefined }, say);
  for (const plan of plans) maximaOf(gradebook, plan, say);
  return plans;
}

async function deadlinesOf(people: readonly Person[], marking: Marking): Promise<Deadlines | undefined> {
  const { assignment, extensions, gradebook, lang } = marking;
  if (!assignment?.due) return undefined;
  const { Deadlines } = await import('../../classroom/late/lateness.js');
  return new Deadlines({ ...assignment, due: assignment.due }, extensions, people, gradebook, sayIn(lang));
}

/** Takes what was collected through the stages of marks and sheet. Work that is in doubt is not graded. */
export async function markClass(
  { people, submissions, doubts }: Collected,
  marking: Marking,
): Promise<Marked> {
  const { named, gradebook, assignment, handMarks, lang } = marking;
  const { assigned: overrides, unmatched } = assignOverrides(marking.overrides, people, lang);
  const deadlines = await deadlinesOf(people, marking);
  const keyFor = ({ person, exercise }: Submission): string => keyOf(person.student.id, exercise);
  const lateness = new Map(
    deadlines && submissions.map((each) => [keyFor(each), deadlines.latenessOf(each)]),
  );
  const handedIn = submissions.map((submission) => ({
    ...submission,
    student: submission.person.student,
    late: lateness.get(keyFor(submission))?.late ?? submission.late,
  }));
  const byExercise = groupBy([...handedIn, ...overrides], ({ exercise }) => exercise);
  const classSize = distinct([...handedIn, ...overrides].map(({ student }) => student)).length;
  const studentsOf = (id: string): Student[] =>
    distinct(byExercise.get(id)?.map(({ student }) => student) ?? []);
  const counts = (id: string): boolean => named !== undefined || studentsOf(id).length > classSize / 2;
  const { exercises, unconfined } = await prepare(named ?? [...byExercise.keys()].sort(), counts, marking);

  const weights = [...exercises].map(([id, { exercise }]) => ({
    id,
    titles: titlesOf(exercise.title),
    maxScore: fullScoreOf(exercise),
    weight: assignment?.exercises.find((each) => each.id === id)?.weight,
    students: studentsOf(id),
    counts: counts(id),
  }));
  const plans = plansFor(weights, marking);

  const counting = weights.filter(({ id }) => counts(id));
  const expected = (counting.length > 0 ? counting : weights).map(({ id }) => id);
  const ungraded = unconfined.map((exercise) => ({
    reason: sayIn(lang)('needsNode', { exercise }),
    remedy: sayIn(lang)('settleNode'),
    paths: [],
    students: studentsOf(exercise),
    exercises: [exercise],
  }));
  const known = [...plans.flatMap(({ doubt }) => doubt ?? []), ...ungraded, ...doubts];
  const facts = { handedIn, overridden: overrides, expected };
  const { slots } = withhold(known, facts);
  const sure = handedIn.filter((submission) => !slots.has(slotKey(submission)));
  const seed = marking.seedEach ? seedsOf(submissions, [assignment?.id ?? '', marking.seed]) : marking.seed;
  const { graded, resumed, doubts: fromGrading } = await gradeAll(sure, { ...marking, exercises, seed });

  const bySlot = new Map(graded.map((entry) => [keyOf(entry.student.id, entry.report.exercise), entry]));
  const overridden = new Set(overrides.map(slotKey));
  const toAdjust = [...bySlot].flatMap(([key, entry]) => (overridden.has(key) ? [] : entry));
  const exerciseOf = (id: string): Prepared['exercise'] => (exercises.get(id) as Prepared).exercise;
  const {
    adjustmentsOf,
    readings,
    doubts: fromAdjusting,
  } = adjust(toAdjust, { exerciseOf, handMarks, lateness }, sayIn(lang));

  const withheld = withhold([...known, ...fromGrading, ...fromAdjusting], facts);
  const maxScores = new Map(weights.map(({ id, maxScore }) => [id, maxScore]));
  const marks = finalMarks(
    { graded, withheld, overrides, handedIn, adjustmentsOf },
    (id) => maxScores.get(id) ?? 0,
  );
  const places = new Map(people.map(({ student }, index) => [student, index]));
  marks.sort(
    (a, b) =>
      (places.get(a.student) ?? 0) - (places.get(b.student) ?? 0) || a.exercise.localeCompare(b.exercise),
  );
  const filled = gradebook && fillGradebook(gradebook, plans, people, marks, sayIn(lang));
  const strays = { unmatched, unmatchedExtensions: deadlines?.unmatched ?? [] };
  return {
    marks,
    exercises,
    graded: bySlot,
    weights,
    assignment,
    rules: deadlines?.rules(),
    readings,
    doubts: withheld.open,
    ...strays,
    filled,
    resumed,
  };
}
