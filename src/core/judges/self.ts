import { questionsOf } from '../questions/files.js';
import type { AnswerByKind } from '../questions/types.js';
import { answersJudge } from './answers.js';
import type { Attempt, Judge, Verdict } from './judge.js';

function countTicks(criterion: string, { exercise, answers }: Attempt): Verdict {
  const own = questionsOf(exercise.questions, criterion);
  const ticked = own.flatMap(({ id }) => (answers[id] as AnswerByKind['prose']).ticked).length;
  const count = own.flatMap((question) => (question.kind === 'prose' ? question.rubric : [])).length;
  return { status: 'self', finding: { key: 'ensayo.answers.self', values: { ticked, count } } };
}

/** The learner assesses their own prose against its rubric. */
export const selfJudge: Judge = {
  accepts: (questions) => questions.length > 0 && questions.every(({ kind }) => kind === 'prose'),
  scored: false,
  needsTests: false,
  obstacle: answersJudge.obstacle,
  decide: async (criteria, attempt) => new Map(criteria.map((id) => [id, countTicks(id, attempt)])),
};
