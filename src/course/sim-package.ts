// The package `ensayo-sim`, made from the built engine: one bundle with no dependencies, its types, manual and licences.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import type { Files } from '../core/json.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ENTRY = 'node-sim/api';
const IMPORTED = /\b(?:from |import\()['"]([^'"]+)['"]/g;

const read = (...parts: string[]): Promise<string> => readFile(path.resolve(ROOT, ...parts), 'utf8');

/** The page's styles are files beside the engine, which a bundle does not have. */
const withStyles: Plugin = {
  name: 'with-styles',
  setup(bundler) {
    bundler.onLoad({ filter: /page-styles\.js$/ }, async ({ path: file }) => {
      const { pageStyles } = createRequire(file)(file) as { pageStyles: () => string };
      return { contents: `export const pageStyles = () => ${JSON.stringify(pageStyles())};` };
    });
  },
};

/** The entry's declarations, and all that they import. An engine that was built without types has none. */
async function declarations(): Promise<Files> {
  if (!existsSync(path.join(ROOT, `lib/${ENTRY}.d.ts`))) return {};
  const files: Files = {};
  const names = new Set([ENTRY]);
  for (const name of names) {
    const text = (files[`dist/types/${name}.d.ts`] = await read(`lib/${name}.d.ts`));
    for (const [, specifier = ''] of text.matchAll(IMPORTED)) {
      if (!specifier.startsWith('.')) throw new Error(`The types of ${name} need the package ${specifier}.`);
      names.add(path.posix.join(name, '..', specifier.replace(/\.js$/, '')));
    }
  }
  return files;
}

async function licenceOf(folder: string): Promise<string> {
  const { name } = JSON.parse(await read(folder, 'package.json')) as { name: string };
  return `# ${name}\n\n${await read(folder, 'LICENSE').catch(() => read(folder, 'LICENSE.md'))}`;
}

/** The package's files, by their paths in it. */
export async function simPackage(): Promise<Files> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`lib/${ENTRY}.js`],
    bundle: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    target: 'node20',
    metafile: true,
    write: false,
    plugins: [withStyles],
  });
  // Where this package is installed, its dependencies are beside it and not inside.
  const bundled = Object.keys(metafile.inputs).flatMap(
    (file) => /^(?:.*node_modules\/|(?:\.\.\/)+)(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  );
  const manifest = JSON.parse(await read('packages/sim/package.json')) as object;
  return {
    'package.json': JSON.stringify({ ...manifest, scripts: undefined }, undefined, 2),
    'README.md': await read('packages/sim/README.md'),
    'dist/index.js': outputFiles[0]?.text ?? '',
    'dist/own-code.md': await read('docs/own-code.md'),
    'dist/LICENSES.md': (await Promise.all(['.', ...new Set(bundled)].map(licenceOf))).join('\n'),
    ...(await declarations()),
  };
}
