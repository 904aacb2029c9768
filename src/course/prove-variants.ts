import { tell } from '../core/author-language.js';
import type { Exercise } from '../core/exercise.js';
import { manifestPath } from './parts.js';
import type { Problem } from './problems.js';
import { type Proof, type ProofOptions, proveExercise } from './prove.js';

/** An exercise's criteria and points, which all its variants must share for marks to be comparable. */
const schemeOf = ({ criteria }: Exercise): string =>
  JSON.stringify(criteria.map(({ id, points, stretch }) => [id, points, stretch]));

/** `proveExercise`, for each variant of an exercise that has any. A problem that not all have names its variants. */
export async function proveEveryVariant(
  courseDir: string,
  id: string,
  options: ProofOptions,
): Promise<Proof> {
  const first = await proveExercise(courseDir, id, options);
  const { exercise } = first;
  if (!exercise?.variants) return first;
  const found = new Map<string, { problem: Problem; names: Set<string> }>();
  let { starterScore } = first;
  for (const { name } of exercise.variants) {
    const isFirst = name === exercise.variant?.name;
    const proof = isFirst
      ? first
      : await proveExercise(courseDir, id, { ...options, variant: name, onAnswer: undefined });
    starterScore = Math.max(starterScore, proof.starterScore);
    if (proof.exercise && schemeOf(proof.exercise) !== schemeOf(exercise)) {
      const message = tell({
        es: 'sus criterios no son los de la primera variante. No pongas valores de la variante en los títulos de primer nivel de las pruebas.',
        en: "its criteria are not the first variant's. Keep a variant's values out of the suite's top-level titles.",
      });
      proof.problems.push({ file: manifestPath(id), near: `${name}:`, message });
    }
    for (const problem of proof.problems) {
      const key = JSON.stringify(problem);
      found.set(key, { problem, names: (found.get(key)?.names ?? new Set<string>()).add(name) });
    }
  }
  const problems = [...found.values()].map(({ problem, names }) => {
    if (names.size === exercise.variants?.length) return problem;
    const label = tell({ es: 'variante', en: 'variant' });
    return { ...problem, message: `${label} ${[...names].join(', ')}: ${problem.message}` };
  });
  return { ...first, starterScore, problems };
}
