import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { readText, walk } from '../course/folder.js';

/** Pagefind's ready-made interfaces. Starlight bundles the one that it uses with the site's scripts. */
const INTERFACE = /^pagefind-(ui|modular-ui|component-ui|highlight)\.(js|css)$/;

async function removeUnusedInterfaces(site: string): Promise<void> {
  const folder = path.join(site, 'pagefind');
  let unused = (await readdir(folder).catch(() => [])).filter((name) => INTERFACE.test(name));
  for await (const file of walk(site)) {
    if (!/\.(html|m?js|css)$/.test(file) || /^(pagefind|[^/]+\/vendor\.\w+)\//.test(file)) continue;
    const text = await readText(path.join(site, file));
    unused = unused.filter((name) => !text.includes(name));
  }
  for (const name of unused) await rm(path.join(folder, name));
}

/** Removes the search's files that no page or script names. It goes after Starlight, which writes them. */
export function searchFiles(): AstroIntegration {
  return {
    name: 'ensayo/search-files',
    hooks: { 'astro:build:done': ({ dir }) => removeUnusedInterfaces(fileURLToPath(dir)) },
  };
}
