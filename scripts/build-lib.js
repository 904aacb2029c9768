// Builds src/ into lib/: one JavaScript file per source file, other files as they are, the
// runtimes' bundles, the libraries of src/vendor, JSON Schemas, and type declarations (which --no-types skips if it can).
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildVendor } from './build-vendor.js';
import { bundleFrame } from './bundle-frame.js';
import { bundleGrade } from './bundle-grade.js';
import { bundleGuest, PART_BUNDLES } from './bundle-guest.js';
import { bundleKit, bundleRunner, bundleTypesKit } from './bundle-node.js';
import { bundleRealModel } from './bundle-real-model.js';
import { bundleSucrase } from './bundle-sucrase.js';
import { checkerLibrary, standardLibrary } from './type-library.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const [source, lib, schemas, vendor] = ['src', 'lib', 'lib/schemas', 'lib/vendor'].map((folder) =>
  path.join(root, folder),
);

async function filesUnder(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => []);
  return entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
}

const engineFiles = (await filesUnder(source)).filter(
  (file) => !/^(content|vendor)/.test(path.relative(source, file)) && !file.endsWith('.d.ts'),
);
const isCode = (file) => /\.tsx?$/.test(file);

const { outputFiles } = await build({
  entryPoints: engineFiles.filter(isCode),
  outbase: source,
  outdir: lib,
  format: 'esm',
  target: 'es2023',
  write: false,
});
const outputs = new Map(outputFiles.map((file) => [file.path, Buffer.from(file.contents)]));
for (const file of engineFiles.filter((file) => !isCode(file))) {
  outputs.set(path.join(lib, path.relative(source, file)), await readFile(file));
}
const BUNDLES = {
  ...PART_BUNDLES,
  'runtimes/embedded/guest-source.js': bundleGuest,
  'runtimes/webcontainer/runner-source.js': bundleRunner,
  'real-model/guest-source.js': bundleRealModel,
  'components/page/frame-source.js': bundleFrame,
  'components/project/kit.js': bundleKit,
  'components/project/types-kit.js': bundleTypesKit,
  'checker/standard-library.js': standardLibrary,
  'checker/library.js': checkerLibrary,
};
for (const [file, bundle] of Object.entries(BUNDLES)) {
  outputs.set(path.join(lib, file), Buffer.from(`export default ${JSON.stringify(await bundle())};\n`));
}
outputs.set(path.join(lib, 'runtimes/syntax/sucrase.js'), Buffer.from(await bundleSucrase()));
const generated = [...Object.keys(BUNDLES), 'runtimes/syntax/sucrase.js'].map((file) => path.join(lib, file));
for (const [file, contents] of await bundleGrade(new Set(generated))) outputs.set(file, contents);

// Unchanged files are left alone, so that a running dev server reloads only what changed.
async function write(file, contents) {
  outputs.set(file, contents);
  if ((await readFile(file).catch(() => undefined))?.equals(contents)) return;
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, contents);
}

for (const [file, contents] of outputs) await write(file, contents);

await buildVendor(root);

const { readEngine, SAVED_ENGINE, writtenEngine } = await import('../lib/runtimes/embedded/node-engine.js');
const { boot } = await import('../lib/runtimes/embedded/sandbox.js');
const { binaries, hash } = readEngine();
await write(fileURLToPath(SAVED_ENGINE), writtenEngine({ booted: await boot(binaries), hash }));

const leftovers = (await filesUnder(lib)).filter(
  (file) =>
    ![schemas, vendor].some((folder) => file.startsWith(folder)) &&
    !outputs.has(file.replace(/\.d\.ts$/, '.js')),
);
for (const file of leftovers) await rm(file);

await (await import('./json-schemas.js')).writeSchemas(schemas);

const typesConfig = path.join(root, 'tsconfig.lib.json');

/** A site's build follows the declarations' imports, which lead nowhere once a source file is renamed or added. */
async function declarationsAreBroken() {
  if (leftovers.some((file) => file.endsWith('.d.ts'))) return true;
  const { include } = JSON.parse(await readFile(typesConfig, 'utf8'));
  return engineFiles
    .filter((file) => isCode(file) && include.some((place) => file.startsWith(path.join(root, place))))
    .some((file) => !existsSync(path.join(lib, path.relative(source, file)).replace(/\.tsx?$/, '.d.ts')));
}

if (!process.argv.includes('--no-types') || (await declarationsAreBroken())) {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', typesConfig], { stdio: 'inherit' });
}
