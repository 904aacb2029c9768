import { type Criterion, type Exercise } from '../../core/exercise.js';
import type { Files } from '../../core/json.js';
import { answerFiles, diagramFile, isRecord, questionsOf, readStored } from '../../core/questions/files.js';
import type { Doubt, Student } from '../doubt.js';
import { groupBy } from '../group.js';
import { hashFiles, hashOf } from '../hash.js';
import type { Graded } from '../marks.js';
import type { Say } from '../wording.js';
import type { HandMark } from './marks-file.js';

/** One student's answer to a criterion that a person judges. */
export interface Reading {
  student: Student;
  exercise: string;
  criterion: Criterion;
  files: Files;
  /** The variant that it answers, where the exercise varies. */
  variant?: string;
  /** The answer's hash. A mark counts only if it has the same one. */
  answer: string;
  /** The latest mark of this answer or, failing that, of an earlier one. */
  mark?: HandMark;
  state: 'marked' | 'unmarked' | 'changed' | 'conflicting' | 'excessive';
}

/** The files of a submission that are not its answers to questions. */
export function codeOf(exercise: Exercise, files: Files): Files {
  const answers = answerFiles(exercise);
  return Object.fromEntries(Object.entries(files).filter(([name]) => !answers.includes(name)));
}

/** Hashes only what the marker reads, so that changing another answer or the student's own ticks needs no new mark. */
function hashAnswer(exercise: Exercise, criterion: string, files: Files): string {
  const questions = questionsOf(exercise.questions, criterion);
  const read = readStored(files);
  if (questions.length === 0) return hashFiles(codeOf(exercise, files));
  if ('problem' in read) return hashFiles(files);
  return hashOf(
    questions.map((question) => {
      const stored = read.stored[question.id];
      if (question.kind === 'prose' && isRecord(stored)) return String(stored.text).trim();
      return [stored, files[diagramFile(question)]?.trim()];
    }),
  );
}

function stateOf(latest: HandMark[], answer: string, maxPoints: number): Reading['state'] {
  const [mark] = latest;
  if (mark?.points === undefined) return 'unmarked';
  if (mark.answer !== answer) return 'changed';
  if (latest.some(({ points, comment }) => points !== mark.points || comment !== mark.comment))
    return 'conflicting';
  return mark.points > maxPoints ? 'excessive' : 'marked';
}

/** What a person has to read, with the marks that they have given. A missing answer needs no reading. */
export function readingsOf(
  graded: readonly (Graded & { files: Files })[],
  exerciseOf: (id: string) => Exercise,
  marks: readonly HandMark[],
): Reading[] {
  const keyOf = (...parts: string[]): string => JSON.stringify(parts);
  const byStudent = groupBy(marks, ({ id, exercise, criterion }) => keyOf(id, exercise, criterion));
  return graded.flatMap(({ student, report, files }) => {
    const exercise = exerciseOf(report.exercise);
    const isThere = ({ id }: Criterion): boolean =>
      report.criteria.find((each) => each.id === id)?.status === 'self';
    return exercise.criteria
      .filter((criterion) => criterion.byHand && isThere(criterion))
      .map((criterion): Reading => {
        const [{ variant }, written] = [report, hashAnswer(exercise, criterion.id, files)];
        // Another variant asks another question, so the same words need a new mark.
        const answer = (variant ? hashOf([variant, written]) : written).slice(0, 16);
        const all = byStudent.get(keyOf(student.id, exercise.id, criterion.id)) ?? [];
        const current = all.filter((mark) => mark.answer === answer);
        const newestFirst = (current.length > 0 ? current : all).toSorted((a, b) => b.at - a.at);
        const latest = newestFirst.filter(({ at }) => at === newestFirst[0]?.at);
        const state = stateOf(latest, answer, criterion.byHand ?? 0);
        return { student, exercise: exercise.id, criterion, files, variant, answer, mark: latest[0], state };
      });
  });
}

/** A doubt for each criterion and each reason why it has no mark. */
export function unmarkedDoubts(readings: readonly Reading[], say: Say): Doubt[] {
  const open = groupBy(readings, ({ exercise, criterion, state }) =>
    state === 'marked' ? [] : JSON.stringify([exercise, criterion.id, state]),
  );
  return [...open.values()].map((own) => {
    const { exercise, criterion, state } = own[0] as Reading;
    return {
      reason: say(`hand.${state as Exclude<typeof state, 'marked'>}`, { exercise, criterion: criterion.id }),
      remedy: say('settleReading'),
      paths: [],
      students: own.map(({ student }) => student),
      exercises: [exercise],
    };
  });
}
