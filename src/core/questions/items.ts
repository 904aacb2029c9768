import type { Files } from '../json.js';
import { readAnswers } from './read.js';
import type { Question, QuestionOf } from './schema.js';
import type { Answers } from './types.js';

/** A question whose answer is a mark for each of several items. */
export type Itemized = QuestionOf<'classify' | 'choose'>;

/** The marks that a grader accepts, by question and then by item. An option of a choice is marked true or false. */
export type ItemKey = Record<string, Record<string, (string | boolean)[]>>;

export function isItemized(question: Question): question is Itemized {
  return question.kind === 'classify' || (question.kind === 'choose' && question.multiple);
}

/** Each answer that results from giving one item of `given` one mark. */
export function variations(
  question: Itemized,
  given: Answers[string],
): { item: string; mark: string | boolean; answer: Answers[string] }[] {
  if (question.kind === 'classify') {
    return question.items.flatMap(({ id: item }) =>
      question.options.map(({ id: mark }) => ({
        item,
        mark,
        answer: { ...(given as Record<string, string>), [item]: mark },
      })),
    );
  }
  const picked = given as string[];
  const ids = question.options.map(({ id }) => id);
  return ids.flatMap((item) =>
    [true, false].map((mark) => ({
      item,
      mark,
      answer:
        picked.includes(item) === mark
          ? picked
          : ids.filter((id) => (id === item ? mark : picked.includes(id))),
    })),
  );
}

/** The mark that a submission gives to one item. It is read alone, so that a blank item does not cost the others. */
export async function markOf(
  question: Itemized,
  item: string,
  files: Files,
): Promise<string | boolean | undefined> {
  const alone =
    question.kind === 'classify'
      ? { ...question, items: question.items.filter(({ id }) => id === item) }
      : question;
  const answer = (await readAnswers([alone], files, 'en')).answers[question.id];
  return Array.isArray(answer)
    ? answer.includes(item)
    : (answer as Record<string, string> | undefined)?.[item];
}

/** The share of the items that are rightly marked, in an answer that is not right as a whole. */
export async function shareOfItems(questions: Itemized[], key: ItemKey, files: Files): Promise<number> {
  let [right, count] = [0, 0];
  for (const question of questions) {
    for (const [item, accepted] of Object.entries(key[question.id] ?? {})) {
      const mark = await markOf(question, item, files);
      if (mark !== undefined && accepted.includes(mark)) right++;
      count++;
    }
  }
  // Marks that are each acceptable may be wrong together.
  return Math.min(right, count - 1) / count;
}
