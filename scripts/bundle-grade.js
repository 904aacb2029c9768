// `ensayo grade` and `ensayo batch` load several hundred modules, which is slow, so they also get them as a few files.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { REQUIRE_BANNER } from '../bin/require-banner.js';
import { licencesOf } from './licences.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const [source, lib, vendor] = ['src', 'lib', 'lib/vendor'].map((folder) => path.join(root, folder));

/** The packages of many files that these commands always load. Any other stays where it is installed. */
const PACKAGES = [
  'cli-progress',
  'commander',
  'es-module-lexer',
  'fastest-levenshtein',
  'quickjs-wasi',
  'yaml',
  'yauzl',
  'zod',
];
const BUNDLED_COMMANDS = ['./grade.js', './batch/batch.js', './language.js', './with-sandbox.js'];

const inLib = (file) => path.join(lib, path.relative(source, file)).replace(/\.tsx?$/, '.js');
const from = (folder, file) => `./${path.relative(folder, file).replaceAll(path.sep, '/')}`;

/** Bundled modules behave as if they were still in their places in lib/. `staysApart` picks the imports to leave there. */
function asInLib(folder, staysApart) {
  return {
    name: 'as-in-lib',
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, (asked) => {
        if (!asked.importer.startsWith(source)) return undefined;
        // Node compiles a built-in module when it is first imported, so one that the bundle does not use is dropped.
        if (asked.path.startsWith('node:')) return { external: true, sideEffects: false };
        if (!asked.path.startsWith('.'))
          return PACKAGES.includes(asked.path.split('/')[0]) ? undefined : { external: true };
        const file = inLib(path.resolve(asked.resolveDir, asked.path));
        return file.startsWith(vendor) || staysApart(file, asked)
          ? { path: from(folder, file), external: true }
          : undefined;
      });
      bundler.onLoad({ filter: /\.tsx?$/ }, async ({ path: file }) => {
        const place = `new URL(${JSON.stringify(from(folder, inLib(file)))}, import.meta.url).href`;
        const contents = (await readFile(file, 'utf8')).replaceAll('import.meta.url', place);
        return { contents, loader: path.extname(file).slice(1) };
      });
    },
  };
}

function bundle(entry, outdir, staysApart, options) {
  return build({
    entryPoints: [path.join(source, entry)],
    absWorkingDir: root,
    outdir,
    bundle: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    target: 'node20',
    write: false,
    metafile: true,
    plugins: [asInLib(outdir, staysApart)],
    ...options,
  });
}

/** By path in lib/. `generated` are the files there that the build itself writes. They hold no state, so they are shared. */
export async function bundleGrade(generated) {
  const isOtherCommand = ({ kind, importer, path: asked }) =>
    kind === 'dynamic-import' && /(main|declare)\.ts$/.test(importer) && !BUNDLED_COMMANDS.includes(asked);
  const results = await Promise.all([
    bundle(
      'cli/main.ts',
      path.join(lib, 'grade'),
      (file, asked) => generated.has(file) || isOtherCommand(asked),
      {
        splitting: true,
        banner: { js: REQUIRE_BANNER },
      },
    ),
    bundle(
      'runtimes/embedded/node-worker.ts',
      path.join(lib, 'runtimes/embedded'),
      (file, { kind }) => generated.has(file) || kind === 'dynamic-import',
    ),
  ]);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  return [
    ...results.flatMap(({ outputFiles }) =>
      outputFiles.map((file) => [file.path, Buffer.from(file.contents)]),
    ),
    [path.join(lib, 'grade/LICENSES.txt'), Buffer.from(licencesOf(root, inputs))],
  ];
}
