import type { Files } from '../json.js';
import { markOf } from './items.js';
import { readAnswers } from './read.js';
import type { Question, QuestionOf } from './schema.js';
import type { AnswerByKind, Answers } from './types.js';

/** A question whose manifest gives its `answer`. */
export type Keyed = QuestionOf<'choose' | 'classify' | 'place' | 'predict'>;

export const isKeyed = (question: Question): question is Keyed =>
  'answer' in question && question.answer !== undefined;

const listOf = (ids: string | string[] | undefined): string[] => [ids ?? []].flat();

/** The id of the text that a question's `feedback` has for one of its choices. */
export const feedbackId = (question: Pick<Question, 'id'>, choice: string): string =>
  `${question.id}/${choice}`;

/** The key as a learner would give it. Where it accepts several, this is the first. */
export function modelAnswer(question: Keyed): Answers[string] {
  if (question.kind === 'predict') return question.answer!;
  if (question.kind === 'classify')
    return Object.fromEntries(question.items.map(({ id }) => [id, listOf(question.answer?.[id])[0] ?? '']));
  return listOf(question.answer).slice(0, question.kind === 'choose' && !question.multiple ? 1 : undefined);
}

/** One thing in an answer that is right or wrong by itself. `choice` is the id under which `feedback` speaks of it. */
export interface Mark {
  right: boolean;
  choice?: string;
}

/** A mark for each item of a classification and each option of a multiple choice, and one for any other question. */
export async function marksOf(question: Keyed, files: Files): Promise<Mark[]> {
  if (question.kind === 'classify') {
    return Promise.all(
      question.items.map(async ({ id }) => ({
        right: listOf(question.answer?.[id]).includes((await markOf(question, id, files)) as string),
        choice: id,
      })),
    );
  }
  const given = (await readAnswers([question], files, 'en')).answers[question.id];
  if (question.kind === 'predict') {
    const { case: chosen, values = {} } = (given ?? {}) as Partial<AnswerByKind['predict']>;
    const key = question.answer!;
    if (chosen !== key.case) return [{ right: false, choice: chosen }];
    const wrong = question.quantities.find(({ id }) => values[id] !== key.values[id]);
    return [{ right: !wrong, choice: wrong?.id }];
  }
  const [picked, key] = [given as string[] | undefined, listOf(question.answer)];
  if (question.kind === 'choose' && !question.multiple)
    return [{ right: key.includes(picked?.[0] ?? ''), choice: picked?.[0] }];
  const marks = (question.kind === 'choose' ? question.options : question.steps).map(({ id }) => ({
    right: picked?.includes(id) === key.includes(id),
    choice: id,
  }));
  // Most places take no marker, so a mark for each place would give points for doing nothing.
  return question.kind === 'choose' ? marks : [marks.find(({ right }) => !right) ?? { right: true }];
}

/** A question without its answer and its feedback, which is safe to show in a page. */
export function withoutKey(question: Question): Question {
  const { answer, feedback, ...rest } = question as Keyed;
  return rest as Question;
}
