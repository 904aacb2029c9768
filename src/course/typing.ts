import { authorLanguage, tell } from '../core/author-language.js';
import type { Exercise } from '../core/exercise.js';
import type { Files } from '../core/json.js';
import { locate } from '../core/program.js';
import type { Runtime } from '../core/runtime.js';
import { isRelative } from '../core/specifiers.js';
import { isHidden, isTypeSuite } from '../core/suites.js';
import { interpolate } from '../core/text.js';
import type { AuditFault, Typing } from '../core/types/job.js';
import { TypeCheck } from '../core/types/type-check.js';
import { allImportsOf } from './grader-files.js';
import { webDeclarations } from './libraries/web-declarations.js';
import type { Problem } from './problems.js';
import { TYPING_FAULTS } from './typing-faults.js';

/** What the type checker needs to know of an exercise. The compiler is loaded here only if there is something to look up. */
export async function readTyping(
  courseDir: string,
  { grader, dependencies, starter }: Exercise,
  readSolution: () => Promise<Files>,
  typecheck: boolean,
): Promise<Typing | undefined> {
  if (!typecheck && !grader.suites.some(isTypeSuite)) return undefined;
  const imported = Object.entries(grader.files).flatMap(([file, text]) => allImportsOf(file, text));
  const packages = [...dependencies.imports, ...imported].filter(
    (each) => !isRelative(each) && each !== 'vitest',
  );
  const merges: string[] = [];
  for (const files of [starter, await readSolution()]) {
    const mayMerge = Object.entries(files).some(
      ([name, text]) => name.endsWith('.d.ts') || /\b(global|module)\s*[{'"]/.test(text),
    );
    if (mayMerge) merges.push(...(await import('../checker/merges.js')).mergeLabels(files));
  }
  const declarations =
    packages.length > 0
      ? (await import('./libraries/declarations.js')).readDeclarations(courseDir, packages, ['vitest'])
      : {};
  return {
    typecheck,
    declarations: { ...declarations, ...webDeclarations(dependencies) },
    merges: [...new Set(merges)],
    typesOnly: [],
  };
}

const TYPE_ASSERTION =
  /^(?!\s*(?:\/\/|\/?\*|import\b)).*?(\bexpectTypeOf\s*[(<]|\bassertType\s*[(<]|\bExpect<\s*\w+<)/;

const TEST_START = /\b(test|it)(\.\w+)*\(/;

/**
 * Whether this line is a `@ts-expect-error` in a test that checks nothing else. A test may also use one just to pass a
 * bad value.
 */
function onlyExpectsError(lines: string[], index: number): boolean {
  if (!/^\s*\/[/*]\s*@ts-expect-error/.test(lines[index]!)) return false;
  const start = lines.findLastIndex((line, at) => at < index && TEST_START.test(line));
  const end = lines.findIndex((line, at) => at > index && TEST_START.test(line));
  const body = lines.slice(start + 1, end < 0 ? undefined : end).filter((line) => !line.includes('@ts-'));
  return start >= 0 && !/expect|assert|check|verify|fail|throw/i.test(body.join());
}

/** Reports the first type assertion in a suite that is never compiled, where it cannot fail. */
function uncheckedProblems({ grader }: Exercise, suite: string): Problem[] {
  const lines = (grader.files[suite] ?? '').split('\n');
  const index = lines.findIndex((line, at) => TYPE_ASSERTION.test(line) || onlyExpectsError(lines, at));
  if (index < 0) return [];
  const subject = `${isHidden(suite) ? 'hidden' : 'grader'}.test-d.ts`;
  return [{ file: suite, line: index + 1, message: interpolate(tell(TYPING_FAULTS.unchecked), { subject }) }];
}

/** The type assertions that no answer could fail. */
export async function vacuousAssertions(
  runtime: Runtime,
  exercise: Exercise,
  solution: Files,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const suite of exercise.grader.suites) {
    if (!isTypeSuite(suite) && !exercise.types?.typecheck) {
      problems.push(...uncheckedProblems(exercise, suite));
      continue;
    }
    const check = new TypeCheck({ exercise, files: solution, runtime, lang: authorLanguage() });
    for await (const event of check.events({ suite, audit: true })) {
      if (event.type !== 'warning') continue;
      const { key, values, stack = '' } = event.finding;
      const message = interpolate(tell(TYPING_FAULTS[key as AuditFault]), {
        subject: String(values?.subject),
      });
      problems.push({ file: suite, line: locate(stack, 'graders', {})?.line, message });
    }
  }
  return problems;
}
