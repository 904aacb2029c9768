// Bundles the libraries of src/vendor. They are large, or a small part of a large package, and no course installs or builds them.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { minifySync } from 'vite';
import { leanTypeScript } from './lean-typescript.js';
import { licencesOf, withDependencies } from './licences.js';

const require = createRequire(import.meta.url);
const root = fileURLToPath(new URL('..', import.meta.url));
const source = (name) => path.join(root, `src/vendor/${name}.ts`);

const plugin = (name, setup) => ({ name, setup });

const oneCompiler = plugin('one-compiler', (bundler) => {
  bundler.onResolve({ filter: /^\.\/lib\/(typescriptServices|lib)\.js$/ }, () => ({
    path: source('monaco-compiler'),
  }));
  bundler.onResolve({ filter: /^\.\/typescript\.js$/ }, ({ importer }) =>
    importer === source('monaco-compiler') ? { external: true } : undefined,
  );
});

/** The module with which Monaco starts a worker also registers every feature there is. */
const onlyListedFeatures = plugin('only-listed-features', (bundler) => {
  bundler.onLoad({ filter: /internal[\\/]common[\\/]workers\.js$/ }, async ({ path: file }) => ({
    contents: (await readFile(file, 'utf8')).replace(/^import '.*\.js';$/gm, ''),
  }));
});

/** Large files that Node never imports. The package holds them gzipped, and `readVendorFile` gives them back. */
const GZIPPED = /^(monaco-[A-Z\d]{8}\.js|lib\.dom\.d\.txt)$/;

/** The entries of a group share their code. Its styles go with the first. */
const GROUPS = [
  {
    entries: ['typescript'],
    // Without these the compiler takes any place for a browser, and asks for none of Node's modules.
    options: { define: { process: 'undefined', require: 'undefined' }, plugins: [leanTypeScript] },
  },
  {
    entries: ['monaco', 'monaco-worker', 'monaco-typescript-worker', 'monaco-spanish'],
    options: { plugins: [oneCompiler, onlyListedFeatures] },
  },
  { entries: ['xterm'] },
  { entries: ['diff'] },
  { entries: ['fflate'] },
  { entries: ['workbox'] },
  { entries: ['temporal'] },
  { entries: ['csv'], forNode: true, options: { platform: 'node' } },
  { entries: ['sucrase'], forNode: true },
  { entries: ['tar'], forNode: true, options: { platform: 'node' } },
  { entries: ['flowchart', 'flowchart-parser'] },
  { entries: ['mermaid'], forNode: true, options: { platform: 'node' } },
  // Names stay, since learners read them in errors.
  { entries: ['langgraph'], forNode: true, options: { minifyIdentifiers: false, external: ['node:*'] } },
];

/** Packages that lib/ has only inside its other bundles, and that no install brings with their licence. */
const IN_OTHER_BUNDLES = [
  '@sinonjs/fake-timers',
  '@vitest/expect',
  '@vitest/utils',
  'headers-polyfill',
  'web-streams-polyfill',
  'whatwg-url',
];

/** Astro would link a style sheet from every page, so the script brings its own. */
function addingStyles(css) {
  const text = JSON.stringify(css).replace(
    /url\(\\"(\.\/[\w.-]+)\\"\)/g,
    `url(\\""+new URL("$1",import.meta.url)+"\\")`,
  );
  return `document.head.appendChild(document.createElement("style")).textContent=${text};\n`;
}

/** Vite's minifier makes esbuild's output about 5% smaller still. */
function minifyAgain(name, contents) {
  const { code, errors } = minifySync(name, contents.toString(), {
    module: true,
    compress: { target: 'es2023' },
  });
  if (errors.length > 0) throw new Error(errors[0].message);
  return Buffer.from(code);
}

async function bundleGroup({ entries, options, forNode }) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: entries.map(source),
    outdir: 'vendor',
    chunkNames: `${entries[0]}-[hash]`,
    assetNames: '[name]',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2023',
    charset: 'utf8',
    minifyWhitespace: true,
    minifySyntax: true,
    minifyIdentifiers: true,
    legalComments: 'none',
    loader: { '.ttf': 'file' },
    metafile: true,
    write: false,
    ...options,
  });
  const files = new Map(outputFiles.map((file) => [path.basename(file.path), Buffer.from(file.contents)]));
  for (const [name, contents] of forNode ? [] : files)
    if (name.endsWith('.js')) files.set(name, minifyAgain(name, contents));
  const needs = {};
  for (const [file, { imports }] of Object.entries(metafile.outputs)) {
    const own = imports.filter(({ path: name, external }) =>
      external ? name[0] === '.' : !/^data:/.test(name),
    );
    needs[path.basename(file)] = [...new Set(own.map(({ path: name }) => path.basename(name)))];
  }
  const [script, sheet] = [`${entries[0]}.js`, `${entries[0]}.css`];
  if (files.has(sheet)) {
    files.set(script, Buffer.from(addingStyles(files.get(sheet).toString()) + files.get(script)));
    needs[script].push(...needs[sheet]);
  }
  for (const name of files.keys()) if (name.endsWith('.css')) files.delete(name);
  return { files, needs, inputs: Object.keys(metafile.inputs) };
}

/** The contents of lib/vendor, by file name. `needs.json` has the files that each may load. */
export async function bundleVendor() {
  const groups = await Promise.all(GROUPS.map(bundleGroup));
  const inputs = groups.flatMap((group) => group.inputs);
  const files = [
    ...groups.flatMap(({ files }) => [...files]),
    ['needs.json', Buffer.from(JSON.stringify(Object.assign({}, ...groups.map(({ needs }) => needs))))],
    ['lib.dom.d.txt', await readFile(require.resolve('typescript/lib/lib.dom.d.ts'))],
    ['langgraph-version.txt', Buffer.from(require('@langchain/langgraph/package.json').version)],
    ['LICENSES.txt', Buffer.from(licencesOf(root, [...inputs, ...withDependencies(root, IN_OTHER_BUNDLES)]))],
  ];
  return new Map(
    files.map(([name, contents]) =>
      GZIPPED.test(name) ? [`${name}.gz`, gzipSync(contents)] : [name, contents],
    ),
  );
}
