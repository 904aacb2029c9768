// Bundles what runs on someone else's Node: a WebContainer's runner, and the kit of a downloaded exercise.
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { REQUIRE_BANNER } from '../bin/require-banner.js';
import { onlyRealMatchers, without } from './bundler-plugins.js';

const source = (file) => fileURLToPath(new URL(`../src/${file}`, import.meta.url));

const FOR_NODE = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  mainFields: ['module', 'main'],
  target: 'es2023',
  minifyWhitespace: true,
  minifySyntax: true,
  write: false,
  banner: { js: REQUIRE_BANNER },
};
// These two read answers and a variant's values from a course's folder. In these bundles the job supplies both.
const withoutSolutionAnswers = without(/\/(solution-answers|first-variant)\.js$/);

/** A downloaded exercise has Vite 7, which rewrites decorators itself. */
const withoutCompiler = {
  name: 'without-compiler',
  setup(bundler) {
    bundler.onLoad({ filter: /decorators[\\/]lower\.ts$/ }, () => ({
      contents: 'export const lowerDecorators = (_, source) => source;',
    }));
  },
};

export async function bundleRunner() {
  const { outputFiles } = await build({
    ...FOR_NODE,
    entryPoints: [source('runtimes/webcontainer/runner/main.ts')],
    alias: { vitest: source('runtimes/webcontainer/runner/vitest.ts') },
    plugins: [onlyRealMatchers, withoutSolutionAnswers],
  });
  return outputFiles[0].text;
}

export async function bundleKit() {
  const { outputFiles } = await build({
    ...FOR_NODE,
    entryPoints: [
      'cli/project-test',
      ...['host', 'runner', 'sim', 'grader', 'dom'].map((name) => `runtimes/vitest/${name}`),
    ].map((file) => ({ in: source(`${file}.ts`), out: path.basename(file) })),
    outdir: 'kit',
    splitting: true,
    external: ['vitest'],
    plugins: [withoutSolutionAnswers, withoutCompiler],
  });
  return {
    files: Object.fromEntries(outputFiles.map((file) => [path.basename(file.path), file.text])),
    // Vite 8 is reported not to start in a WebContainer.
    devDependencies: {
      vite: '^7.0.0',
      vitest: createRequire(import.meta.url)('vitest/package.json').version,
    },
  };
}

/** Its worker imports the compiler's declarations from files beside it, which `components/project/types-files.ts` adds. */
export async function bundleTypesKit() {
  const { outputFiles } = await build({
    ...FOR_NODE,
    entryPoints: [source('runtimes/types/types-worker.ts')],
    external: ['typescript', './library.js', './standard-library.js'],
  });
  return {
    files: { 'types-worker.js': outputFiles[0].text },
    devDependencies: { typescript: createRequire(import.meta.url)('typescript/package.json').version },
  };
}
