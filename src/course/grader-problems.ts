import path from 'node:path';
import { authorLanguage, tell } from '../core/author-language.js';
import type { Exercise } from '../core/exercise.js';
import { translate } from '../core/explain.js';
import type { Finding, Message } from '../core/finding.js';
import type { Files } from '../core/json.js';
import { exerciseProgram, inFolder } from '../core/program.js';
import type { RunSetup } from '../core/replay.js';
import type { Job, Program, Runtime } from '../core/runtime.js';
import { fullAllowance, watch } from '../core/supervise.js';
import { readFolder } from './folder.js';
import { DEFAULT_WORLD } from './grader-files.js';
import type { Problem } from './problems.js';

/** A finding's stacks, that of its deepest cause first. */
function stacksOf(finding: Message & { stack?: string }): string[] {
  const causes = Object.values(finding.values ?? {}).filter((value) => typeof value === 'object');
  return [...causes.flatMap(stacksOf), finding.stack ?? ''];
}

/** The innermost line of one of `files` that a finding passed through. */
export function placeOfFinding(finding: Finding, files: Files): Pick<Problem, 'file' | 'line'> | undefined {
  for (const frame of stacksOf(finding).join('\n').split('\n')) {
    const [, where, line] = /^\s*at (.+?):(\d+)(?::\d+)?\)?$/.exec(frame) ?? [];
    const file = Object.keys(files).find((name) => where?.endsWith(name));
    if (file) return { file, line: Number(line) };
  }
  return undefined;
}

/** The invalid regular expressions in a source. The sandbox refuses them without giving a line. */
function badExpressions(source: string): string[] {
  return (source.match(/(?<=[(=,:]\s*)\/(?![/*])(?:[^/\\\n]|\\.)+\//g) ?? []).filter((literal) => {
    try {
      return !new RegExp(literal.slice(1, -1));
    } catch {
      return true;
    }
  });
}

/** Says that `entry` did not load, at the line where it stopped. */
export function loadProblem({ files }: Program, entry: string, finding: Finding): Problem {
  const { cause } = finding.values ?? {};
  const inner = finding.key === 'ensayo.grader-broken' && typeof cause === 'object' ? cause : finding;
  if (inner.key === 'ensayo.missing-module') {
    const name = String(inner.values?.name);
    const file = Object.keys(files).find((each) => files[each]?.includes(`/${name}`)) ?? entry;
    const message = tell({
      es: `importa "${name}", que no está en la solución.`,
      en: `imports "${name}", which the solution lacks.`,
    });
    return { file, near: `/${name}`, message };
  }
  const file =
    typeof finding.values?.file === 'string' && Object.hasOwn(files, finding.values.file)
      ? finding.values.file
      : entry;
  const unsupported =
    inner.key === 'ensayo.unsupported'
      ? String(inner.values?.name).replace(/^import '(.*)'$/, '$1')
      : undefined;
  // The learner's wording would speak of "your code".
  const reason =
    inner.key === 'ensayo.threw'
      ? String(inner.values?.error)
      : translate(inner, { lang: authorLanguage(), messages: {} });
  return {
    file,
    near: unsupported ?? badExpressions(files[file] ?? ''),
    ...placeOfFinding(finding, files),
    message: tell({
      es: `no se carga con la solución. ${reason}`,
      en: `does not load with the solution. ${reason}`,
    }),
  };
}

async function worldProblems(runtime: Runtime, program: Program, world: string): Promise<Problem[]> {
  const job: Job = { kind: 'grade', program, suite: world, criteria: [], provided: { seed: 1, answers: {} } };
  for await (const event of watch(runtime, job, () => fullAllowance(job)))
    if (event.type === 'halted') return [loadProblem(program, world, event.finding)];
  return [];
}

/** Loads the exercise's `world.ts`, which grading itself never does. */
export async function graderWorldProblems(
  runtime: Runtime,
  exercise: Exercise,
  solution: Files,
): Promise<Problem[]> {
  const { world, files } = exercise.grader;
  // The default one only passes on what the suite has loaded.
  if (world === undefined || files[world] === DEFAULT_WORLD) return [];
  return worldProblems(runtime, exerciseProgram(exercise, solution), world);
}

/** Loads an example's `world.ts`, with its own `main.ts` in the snippet's place. */
export async function exampleProblems(
  courseDir: string,
  runtime: Runtime,
  { world, program }: RunSetup,
): Promise<Problem[]> {
  const code = inFolder(program.learnerFolder, await readFolder(path.join(courseDir, program.learnerFolder)));
  const main = `${program.learnerFolder}/main.ts`;
  return worldProblems(runtime, { ...program, files: { [main]: '', ...program.files, ...code } }, world);
}
