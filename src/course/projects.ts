// Folders of `projects/`, which a page offers as zips.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Files } from '../core/json.js';
import { gzipSync, zipSync } from '../vendor/fflate.js';
import { walk } from './folder.js';

const ADDRESS = /(?:^|\/)ensayo\/projects\/([\w-]+)\.zip$/;
const SIM_TARBALL = 'ensayo-sim.tgz';
/** A fixed date, so that the same files make the same zip. */
const mtime = new Date(2020, 0, 1);
const TAR_BLOCK = 512;

export const projectAddress = (name: string): string => `ensayo/projects/${name}.zip`;

/** The project that a link or a request asks for, if the course has it. */
export function projectAt(courseDir: string, link: string): string | undefined {
  const name = ADDRESS.exec(link.replace(/[?#].*/, ''))?.[1];
  return name && existsSync(path.join(courseDir, 'projects', name)) ? name : undefined;
}

/** A package as npm packs it. */
async function tarball(files: Files): Promise<Uint8Array> {
  const { Header } = await import('../vendor/tar.js');
  const blocks = Object.entries(files).flatMap(([name, text]) => {
    const [header, contents] = [Buffer.alloc(TAR_BLOCK), Buffer.from(text)];
    const entry = {
      path: `package/${name}`,
      type: 'File',
      mode: 0o644,
      size: contents.length,
      mtime,
    } as const;
    new Header(entry).encode(header);
    return [header, contents, Buffer.alloc(-contents.length & (TAR_BLOCK - 1))];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * TAR_BLOCK)]), { mtime });
}

export async function projectZip(courseDir: string, name: string): Promise<Uint8Array> {
  const folder = path.join(courseDir, 'projects', name);
  const files: Record<string, Uint8Array> = { '.gitignore': Buffer.from('node_modules/\n.ensayo/\n') };
  for await (const file of walk(folder, ['package-lock.json']))
    files[file] = await readFile(path.join(folder, file));
  if (String(files['package.json']).includes(`"file:${SIM_TARBALL}"`))
    files[SIM_TARBALL] = await tarball(await (await import('./sim-package.js')).simPackage());
  return zipSync({ [name]: files }, { mtime });
}
