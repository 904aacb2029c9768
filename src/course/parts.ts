import { existsSync } from 'node:fs';
import path from 'node:path';
import { tell } from '../core/author-language.js';
import type { Files } from '../core/json.js';
import { judgeOf } from '../core/judges/index.js';
import { solutionFolder } from '../core/program.js';
import { COMPILES } from '../core/types/job.js';
import { readFolder } from './folder.js';
import { asksForTests, isQuiz, withKindDefaults } from './kinds.js';
import { CourseError, type Problem } from './problems.js';
import { type ReadManifest, readManifest } from './variants.js';

export const VISIBLE_SUITES = ['grader.test.ts', 'grader.test.tsx', 'grader.test-d.ts'];

export function manifestPath(id: string): string {
  return `exercises/${id}/exercise.yaml`;
}

/** An exercise's manifest, with its defaults, and its starter's files. It throws if a part that its kind needs is missing. */
export async function readParts(
  courseDir: string,
  id: string,
  options?: Parameters<typeof readManifest>[2],
): Promise<ReadManifest & { files: Files; hasSuite: boolean }> {
  const exists = (file: string): boolean => existsSync(path.join(courseDir, file));
  const refusal = (...wanted: (string | false)[]): Problem[] =>
    wanted
      .filter((file) => file !== false)
      .filter((file) => !exists(file))
      .map((file) => ({
        file,
        message: tell({
          es: 'no existe, y este ejercicio lo necesita.',
          en: 'is missing; this exercise needs it.',
        }),
      }));
  const [starter, suite] = [`exercises/${id}/starter`, `graders/${id}/${VISIBLE_SUITES[0]}`];
  if (!exists(manifestPath(id))) throw new CourseError(refusal(manifestPath(id)));

  const files = await readFolder(path.join(courseDir, starter));
  const names = Object.keys(files);
  const hasSuite = VISIBLE_SUITES.some((name) => exists(`graders/${id}/${name}`));
  const { manifest: written, ...varying } = await readManifest(courseDir, manifestPath(id), options);
  const manifest = withKindDefaults(written, names, hasSuite);
  // A quiz needs none of these files. `kindProblems` reports the questions that nothing judges.
  if (isQuiz(manifest, names) && !hasSuite) return { manifest, files, hasSuite, ...varying };
  const tested = manifest.criteria?.filter(({ id }) => id !== COMPILES || !asksForTests(manifest));
  const needsSuite = tested?.some((criterion) => judgeOf(manifest, criterion).needsTests) ?? true;
  const missing = refusal(
    !isQuiz(manifest, names) && starter,
    solutionFolder(id),
    needsSuite && !hasSuite && suite,
  );
  if (missing.length > 0) throw new CourseError(missing);
  return { manifest, files, hasSuite, ...varying };
}
