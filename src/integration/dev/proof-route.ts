import type { ServerResponse } from 'node:http';
import type { ProofLine } from '../../components/author/proof.js';
import { authorLanguage } from '../../core/author-language.js';
import { formatProblem, withLine } from '../../course/problems.js';
import { proveEveryVariant } from '../../course/prove-variants.js';
import { DEFAULT_SEEDS, seedsUpTo } from '../../course/seeds.js';
import { exerciseTranslationProblems } from '../../course/translation-problems.js';
import type { CourseData } from '../course-data.js';
import { proofRow } from './proof-row.js';

/** Does for the author panel what `check ID` does, and sends a line of JSON for each answer and one for the verdict. */
export async function sendProof(data: CourseData, id: string, response: ServerResponse): Promise<void> {
  const { courseDir, options } = data;
  const send = (line: ProofLine): void => void response.write(`${JSON.stringify(line)}\n`);
  response.writeHead(200, { 'Content-Type': 'application/x-ndjson' });
  const { problems } = await data.withRuntimes((runtimeFor) =>
    proveEveryVariant(courseDir, id, {
      runtimeFor,
      seeds: seedsUpTo(DEFAULT_SEEDS),
      lang: authorLanguage(),
      onAnswer: (answer, gradings) => send({ row: proofRow(answer, gradings) }),
    }),
  );
  problems.push(...(await exerciseTranslationProblems(courseDir, id, options.languages)));
  send({ problems: [...new Set(problems.map((problem) => formatProblem(withLine(courseDir, problem))))] });
  response.end();
}
