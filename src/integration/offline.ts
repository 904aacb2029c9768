import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import {
  type Inventory,
  inventoryPath,
  isImmutable,
  isPage,
  RELEASE_META,
  WORKER_FILE,
} from '../components/offline/release.js';
import type { WorkerSettings } from '../components/offline/service-worker.js';
import { say } from '../components/offline/strings.js';
import type { Languages } from './options.js';

/** Files for hosts and crawlers. No page needs them offline, and some hosts do not serve them. */
const NOT_FOR_PAGES = /^(404\.html|_headers|_redirects|CNAME|sitemap.*\.xml|ensayo-site\.json)$|(^|\/)\./;

function offlinePage(languages: Languages): string {
  const page = h(
    'html',
    { lang: languages[0] },
    h('meta', { name: 'viewport', content: 'width=device-width' }),
    h('title', null, say(languages[0], 'title')),
    h(
      'main',
      { style: 'font:1.1rem/1.5 system-ui;margin:2rem' },
      languages.map((lang) => h('p', { lang }, say(lang, 'notSaved'))),
    ),
  );
  return `<!doctype html>${renderToString(page)}`;
}

/** Names the build by its contents, marks its pages with that name, and writes the list of its files and its worker. */
async function writeRelease(folder: string, base: string, languages: Languages): Promise<void> {
  const names = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'))
    .filter((name) => !NOT_FOR_PAGES.test(name))
    .sort();
  const hash = createHash('sha256');
  const inventory: Inventory = [];
  for (const name of names) {
    const contents = await readFile(path.join(folder, name));
    hash.update(name).update(contents);
    const address = new URL(name.replace(/[%#?]/g, encodeURIComponent), 'file:///').pathname.slice(1);
    inventory.push([address.replace(/(^|\/)index\.html$/, '$1'), contents.length]);
  }
  const id = hash.digest('hex').slice(0, 10);
  for (const name of names.filter((_, index) => isPage(inventory[index]?.[0] ?? ''))) {
    const file = path.join(folder, name);
    const meta = `<meta name="${RELEASE_META}" content="${id}">`;
    await writeFile(file, (await readFile(file, 'utf8')).replace(/<\/head>|$/i, `${meta}$&`));
  }
  await mkdir(path.join(folder, 'ensayo'), { recursive: true });
  await writeFile(path.join(folder, inventoryPath(id)), JSON.stringify(inventory));

  const settings: WorkerSettings = {
    release: { base, id },
    plainFiles: inventory
      .map(([file]) => file)
      .filter((file) => !isPage(file) && !isImmutable(file) && !file.startsWith('pagefind/')),
    offlinePage: offlinePage(languages),
  };
  await build({
    entryPoints: [fileURLToPath(new URL('../components/offline/service-worker.js', import.meta.url))],
    outfile: path.join(folder, WORKER_FILE),
    bundle: true,
    minify: true,
    define: { SETTINGS: JSON.stringify(settings), 'process.env.NODE_ENV': '"production"' },
  });
}

/** Makes the built site work offline. It goes after Starlight, whose search index is among the files. */
export function offline(languages: Languages): AstroIntegration {
  let base = '/';
  return {
    name: 'ensayo/offline',
    hooks: {
      'astro:config:done': ({ config }) => void (base = path.posix.join('/', config.base, '/')),
      'astro:build:done': ({ dir }) => writeRelease(fileURLToPath(dir), base, languages),
    },
  };
}
