import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** This package's folder, which is also the bundled course. */
export const OWN_ROOT = fileURLToPath(new URL('../..', import.meta.url));

interface OwnManifest {
  version: string;
  description: string;
  files: string[];
  dependencies: Record<string, string>;
  scripts?: object;
  devDependencies?: Record<string, string>;
}

const readJson = <Value>(file: string): Value => JSON.parse(readFileSync(file, 'utf8')) as Value;

export const manifestIn = (folder: string): OwnManifest => readJson(path.join(folder, 'package.json'));
export const ownManifest = (): OwnManifest => manifestIn(OWN_ROOT);

/** Where npm fetched this package from, if anyone could fetch it from there. */
export function publicSource(root = OWN_ROOT): string | undefined {
  const lockFile = path.join(root, '../.package-lock.json');
  if (!existsSync(lockFile)) return undefined;
  const { packages } = readJson<{ packages: Record<string, { resolved?: string }> }>(lockFile);
  // npm writes GitHub's addresses as SSH ones, which would ask a stranger for a key.
  const source = packages[`node_modules/${path.basename(root)}`]?.resolved?.replace(
    'git+ssh://git@github.com/',
    'git+https://github.com/',
  );
  if (!source || !URL.canParse(source)) return undefined;
  const { protocol, username, search, hostname } = new URL(source);
  const named = /\.(?!local$|internal$|localhost$)[a-z]+$/.test(hostname);
  return ['https:', 'git+https:'].includes(protocol) && named && !username && !search ? source : undefined;
}

/** Packs this installation, built as it is, into a tarball that npm installs. Gives the tarball's name. */
export async function packInto(folder: string): Promise<string> {
  const { scripts, ...manifest } = ownManifest();
  const name = `ensayo-${manifest.version}.tgz`;
  const stage = await mkdtemp(path.join(tmpdir(), 'ensayo-pack-'));
  try {
    for (const file of [...manifest.files, 'README.md', 'LICENSE']) {
      await cp(path.join(OWN_ROOT, file), path.join(stage, 'package', file), { recursive: true });
    }
    await writeFile(path.join(stage, 'package/package.json'), `${JSON.stringify(manifest, undefined, 2)}\n`);
    await mkdir(folder, { recursive: true });
    const { create } = await import('../vendor/tar.js');
    await create({ cwd: stage, file: path.join(folder, name), gzip: true, portable: true, noMtime: true }, [
      'package',
    ]);
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
  return name;
}
