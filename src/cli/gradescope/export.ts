import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { REQUIRE_BANNER } from '../../../bin/require-banner.js';
import { type Exercise, maxScoreOf, pointsByHand } from '../../core/exercise.js';
import { loadExercise, readSolution } from '../../course/exercises.js';
import { readSettings } from '../../course/settings.js';
import { LocalRuntimes } from '../../runtimes/local.js';
import { strToU8, type Zippable, zipSync } from '../../vendor/fflate.js';
import { say } from '../batch/wording.js';
import { courseOrBundled } from '../find-course.js';
import { UsageError } from '../usage-error.js';
import type { Assignment } from './autograder.js';

interface ExportFlags {
  course?: string;
  lang: string;
  seed: number;
  out?: string;
}

const own = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
const EXECUTABLE = { os: 3, attrs: 0o100755 << 16 };
const BINARIES = ['quickjs.wasm', 'structured-clone.so', 'encoding.so'];

/** The autograder and the sandbox's worker, with the engine where the runtime looks for it. */
async function programFiles({ types }: Exercise): Promise<Zippable> {
  const { outputFiles } = await build({
    entryPoints: {
      autograder: own('./autograder.js'),
      'node-worker': own('../../runtimes/embedded/node-worker.js'),
      ...(types && { 'types-worker': own('../../runtimes/types/types-worker.js') }),
    },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    outdir: 'grader',
    minifyWhitespace: true,
    write: false,
    // The compiler asks where it is, and then reads nothing from there.
    define: { __filename: '"/compiler"', __dirname: '"/"' },
    banner: { js: REQUIRE_BANNER },
  });
  const files: Zippable = { 'package.json': strToU8('{ "type": "module" }\n') };
  for (const file of outputFiles) files[path.basename(file.path)] = file.contents;
  for (const name of BINARIES)
    files[`node_modules/quickjs-wasi/${name}`] = await readFile(
      createRequire(import.meta.url).resolve(`quickjs-wasi/${name}`),
    );
  return files;
}

export async function exportGradescope(
  id: string,
  { lang, seed, out = `${id}-gradescope.zip`, ...flags }: ExportFlags,
): Promise<number> {
  if (!/\.zip$/i.test(out)) throw new UsageError(say(lang, 'notZip', { file: out }));
  const course = courseOrBundled(flags.course, lang);
  const runtimes = new LocalRuntimes(course);
  const exercise = await loadExercise(course, id, { hidden: true, runtime: runtimes.forAuthor }).finally(() =>
    runtimes.dispose(),
  );
  if (exercise.dependencies.node) throw new UsageError(say(lang, 'notConfined', { id }));
  if (exercise.variants) throw new UsageError(say(lang, 'varies', { id }));
  const assignment: Assignment = {
    exercise,
    solution: await readSolution(course, exercise),
    courseId: (await readSettings(course)).id,
    seed,
    lang,
  };
  const zip = zipSync({
    'setup.sh': [await readFile(own('./setup.sh')), EXECUTABLE],
    run_autograder: [await readFile(own('./run_autograder')), EXECUTABLE],
    grader: { ...(await programFiles(exercise)), 'assignment.json': strToU8(JSON.stringify(assignment)) },
  });
  await writeFileAtomic(out, Buffer.from(zip)).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`${out}: ${error.code}`);
  });
  console.log(say(lang, 'exported', { file: out, points: maxScoreOf(exercise) }));
  const count = pointsByHand(exercise.criteria);
  if (count > 0) console.log(say(lang, 'exportedByHand', { count }));
  return 0;
}
