// Keeps lib/vendor in step with what it is made from. Bundling it is slow, and those files seldom change.
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';

const STAMP = 'stamp.json';
/** The last one is npm's record of what is installed. */
const INPUTS = [
  'scripts/build-vendor.js',
  'scripts/bundle-vendor.js',
  'scripts/lean-typescript.js',
  'scripts/licences.js',
  'tsconfig.json',
  'package-lock.json',
  'node_modules/.package-lock.json',
];

const namesIn = async (folder) => (await readdir(folder).catch(() => [])).sort();

async function hashOf(folder, names) {
  const hash = createHash('sha256');
  for (const name of names)
    hash.update(`${name}\0`).update(await readFile(path.join(folder, name)).catch(() => ''));
  return hash.digest('hex').slice(0, 10);
}

export async function buildVendor(root) {
  const folder = path.join(root, 'lib/vendor');
  const sources = (await namesIn(path.join(root, 'src/vendor'))).map((name) => `src/vendor/${name}`);
  const inputs = await hashOf(root, [...INPUTS, ...sources]);
  // The outputs count too, so that a build that was cut short is done again. Their hash also names the folder that a site copies them to.
  const stamp = async () => {
    const names = (await namesIn(folder)).filter((name) => name !== STAMP && !name.endsWith('.d.ts'));
    return JSON.stringify({ inputs, outputs: await hashOf(folder, names) });
  };
  if ((await readFile(path.join(folder, STAMP), 'utf8').catch(() => '')) === (await stamp())) return;

  const files = await (await import('./bundle-vendor.js')).bundleVendor();
  await mkdir(folder, { recursive: true });
  for (const [name, contents] of files) await writeFile(path.join(folder, name), contents);
  for (const name of await namesIn(folder)) if (!files.has(name)) await rm(path.join(folder, name));
  await writeFile(path.join(folder, STAMP), await stamp());
}
