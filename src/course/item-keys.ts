import type { Criterion, Exercise } from '../core/exercise.js';
import { grade } from '../core/grade.js';
import type { Files } from '../core/json.js';
import { ANSWERS_FILE, questionsOf, writeStored } from '../core/questions/files.js';
import { isItemized, type ItemKey, variations } from '../core/questions/items.js';
import { isKeyed } from '../core/questions/key.js';
import { readAnswers } from '../core/questions/read.js';
import type { Runtime } from '../core/runtime.js';

/** Whether a criterion's partial points come from the items of its questions, and not from its tests. */
export function isScoredByItems({ questions }: Exercise, { id, partial }: Criterion): boolean {
  const own = questionsOf(questions, id);
  return Boolean(partial) && own.length > 0 && own.every(isItemized) && !own.some(isKeyed);
}

/**
 * Asks the grader which marks it accepts for each item, by changing the solution's answer one item at a time.
 * So a grader may be written in any way. There is no key if the solution itself does not pass.
 */
export async function findItemKey(
  runtime: Runtime,
  exercise: Exercise,
  criterion: string,
  solution: Files,
): Promise<ItemKey | undefined> {
  const questions = questionsOf(exercise.questions, criterion).filter(isItemized);
  const { answers } = await readAnswers(questions, solution, 'en');
  const passes = async (changed: object): Promise<boolean> => {
    const files = { ...solution, [ANSWERS_FILE]: writeStored({ ...answers, ...changed }) };
    const { report } = await grade(runtime, exercise, files, { lang: 'en', only: [criterion] });
    return report.status === 'passed';
  };
  if (!(await passes({}))) return undefined;
  const key: ItemKey = {};
  for (const question of questions) {
    const given = answers[question.id]!;
    const accepted = new Map<string, (string | boolean)[]>();
    for (const { item, mark, answer } of variations(question, given)) {
      const unchanged = JSON.stringify(answer) === JSON.stringify(given);
      if (unchanged || (await passes({ [question.id]: answer })))
        accepted.set(item, [...(accepted.get(item) ?? []), mark]);
    }
    key[question.id] = Object.fromEntries(accepted);
  }
  return key;
}
