import { tell } from '../core/author-language.js';
import type { Files } from '../core/json.js';
import { ANSWERS_FILE, readStored, writeStored } from '../core/questions/files.js';
import { feedbackId, isKeyed, type Keyed, modelAnswer } from '../core/questions/key.js';
import type { Choice, Question } from '../core/questions/schema.js';
import type { Text } from '../core/text.js';
import { suggestion } from './suggest.js';

const idsOf = (...lists: Choice[][]): string[] => lists.flat().map(({ id }) => id);

/** Each set of ids that a question's key uses, with the `known` ones that it may use. With `all`, it must use every one. */
function usesOf(question: Keyed): { used: string[]; known: string[]; all?: boolean }[] {
  const withFeedback = Object.keys(question.feedback ?? {});
  if (question.kind === 'classify') {
    return [
      { used: Object.keys(question.answer!), known: idsOf(question.items), all: true },
      { used: Object.values(question.answer!).flat(), known: idsOf(question.options) },
      { used: withFeedback, known: idsOf(question.items) },
    ];
  }
  if (question.kind === 'predict') {
    return [
      { used: [question.answer!.case], known: idsOf(question.cases) },
      { used: Object.keys(question.answer!.values), known: idsOf(question.quantities), all: true },
      { used: withFeedback, known: idsOf(question.cases, question.quantities) },
    ];
  }
  const known = idsOf(question.kind === 'choose' ? question.options : question.steps.slice(0, -1));
  return [{ used: [question.answer!, withFeedback].flat(), known }];
}

/** What is wrong with the answers that a manifest gives to its own questions. */
export function keyProblems(questions: readonly Question[]): string[] {
  return questions.flatMap((question) => {
    const { id } = question;
    if (!isKeyed(question)) {
      const es = `el "feedback" de "${id}" solo se muestra si la pregunta tiene "answer".`;
      const en = `the "feedback" of "${id}" is shown only if the question has an "answer".`;
      return 'feedback' in question && question.feedback ? [tell({ es, en })] : [];
    }
    const problems = usesOf(question).flatMap(({ used, known, all }) => [
      ...used
        .filter((each) => !known.includes(each))
        .map((each) =>
          tell({
            es: `"${each}" no es una de las opciones de "${id}". ${suggestion(each, known)}`,
            en: `"${each}" is not one of the choices of "${id}". ${suggestion(each, known)}`,
          }),
        ),
      ...known
        .filter((each) => all && !used.includes(each))
        .map((each) =>
          tell({
            es: `la respuesta de "${id}" omite "${each}".`,
            en: `the answer of "${id}" leaves out "${each}".`,
          }),
        ),
    ]);
    const isSingle = question.kind === 'choose' && !question.multiple;
    if (isSingle && question.options.every((option) => [question.answer].flat().includes(option.id))) {
      problems.push(
        tell({
          es: `cualquier opción de "${id}" es correcta. Si hay que marcarlas todas, añade "multiple: true".`,
          en: `any option of "${id}" is right. If all must be picked, add "multiple: true".`,
        }),
      );
    }
    return problems;
  });
}

/** Each text of the questions' `feedback`, as a known mistake, so that `batch` counts who made it. */
export function feedbackTexts(questions: readonly Question[]): Record<string, Text> {
  return Object.fromEntries(
    questions
      .filter(isKeyed)
      .flatMap((question) =>
        Object.entries(question.feedback ?? {}).map(([choice, text]) => [feedbackId(question, choice), text]),
      ),
  );
}

/** Adds the manifest's answers to a solution, which need not repeat them. */
export function withModelAnswers(solution: Files, questions: readonly Question[]): Files {
  const [keyed, own] = [questions.filter(isKeyed), readStored(solution)];
  if (keyed.length === 0 || 'problem' in own) return solution;
  const model = Object.fromEntries(keyed.map((question) => [question.id, modelAnswer(question)]));
  return { ...solution, [ANSWERS_FILE]: writeStored({ ...model, ...own.stored }) };
}
