import { tell } from '../core/author-language.js';
import type { Exercise } from '../core/exercise.js';
import { grade } from '../core/grade.js';
import type { Files } from '../core/json.js';
import { harmlessSchema } from '../core/manifest.js';
import { solutionFolder } from '../core/program.js';
import type { Runtime, RuntimeEvent } from '../core/runtime.js';
import { isCodeFile, isTestFile } from '../core/specifiers.js';
import { loadExercise, readSolution } from './exercises.js';
import { mutantsOf } from './mutants.js';
import type { Problem } from './problems.js';
import type { ProofOptions } from './prove.js';
import { readYaml } from './yaml-file.js';

export interface Mutation {
  tried: number;
  /** Survivors that `harmless.yaml` explains. */
  harmless: number;
  problems: Problem[];
}

async function passes(runtime: Runtime, exercise: Exercise, files: Files, seed: number): Promise<boolean> {
  // One runaway is enough to fail, and waiting for one in each criterion would take most of the time.
  const settled = new AbortController();
  const onEvent = ({ type }: RuntimeEvent): void => void (type === 'halted' && settled.abort());
  try {
    const { report } = await grade(runtime, exercise, files, {
      lang: 'en',
      seed,
      signal: settled.signal,
      onEvent,
    });
    return report.criteria.every(({ status }) => status === 'passed' || status === 'self');
  } catch (error) {
    if (settled.signal.aborted) return false;
    throw error;
  }
}

/** Makes small changes to the solution, and lists those that the grader still passes on every seed. */
export async function mutateExercise(
  courseDir: string,
  id: string,
  { runtimeFor, seeds }: ProofOptions,
): Promise<Mutation> {
  const exercise = await loadExercise(courseDir, id, { hidden: true, runtime: runtimeFor });
  const runtime = runtimeFor(exercise);
  const solution = await readSolution(courseDir, exercise);
  const listFile = `graders/${id}/harmless.yaml`;
  const excused = new Set(Object.keys(await readYaml(courseDir, listFile, harmlessSchema)));
  const used = new Set<string>();
  const mutation: Mutation = { tried: 0, harmless: 0, problems: [] };
  // Where the learner writes tests, no suite judges those, nor the code that is only given to them.
  const isJudged = (file: string): boolean =>
    !exercise.grader.subject || (!isTestFile(file) && Object.hasOwn(exercise.starter, file));
  for (const [name, text] of Object.entries(solution).filter(
    ([file]) => isCodeFile(file) && isJudged(file),
  )) {
    for (const { change, line, source } of mutantsOf(name, text)) {
      let survives = true;
      for (const seed of seeds)
        survives &&= await passes(runtime, exercise, { ...solution, [name]: source }, seed);
      mutation.tried++;
      if (!survives) continue;
      used.add(change);
      const message = tell({
        es: `el corrector sigue aprobando tras ${JSON.stringify(change)}. Añade una prueba o, si sigue siendo correcto, explica por qué bajo esa clave en ${listFile}.`,
        en: `the grader still passes after ${JSON.stringify(change)}. Test for it or, if it is still right, say why under that key in ${listFile}.`,
      });
      if (excused.has(change)) mutation.harmless++;
      else mutation.problems.push({ file: `${solutionFolder(id)}/${name}`, line, message });
    }
  }
  for (const change of [...excused].filter((each) => !used.has(each))) {
    mutation.problems.push({
      file: listFile,
      near: change,
      message: tell({
        es: `este cambio ya no sobrevive: ${JSON.stringify(change)}. Quítalo.`,
        en: `no such change survives: ${JSON.stringify(change)}. Remove it.`,
      }),
    });
  }
  return mutation;
}
