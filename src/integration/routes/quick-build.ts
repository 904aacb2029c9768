import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

const COMPONENTS = fileURLToPath(new URL('../../components/', import.meta.url));

/** What `ensayo/content` imports. It is plain JavaScript, and Node has loaded most of it already. */
const CONTENT_IMPORTS = ['astro/content/config', '@astrojs/starlight/loaders', '@astrojs/starlight/schema'];

/** A build reads the content's configuration through a dev server, which would transform these module by module. */
const contentImportsByNode: Plugin = {
  name: 'ensayo-content-imports',
  configEnvironment: (name, _config, { command }) =>
    command === 'serve' && name !== 'client' ? { resolve: { external: CONTENT_IMPORTS } } : undefined,
};

/** What a component imports lazily runs only in a browser, so the bundle that renders the pages need not hold it. */
const withoutLazyModules: Plugin = {
  name: 'ensayo-without-lazy-modules',
  apply: 'build',
  applyToEnvironment: ({ config }) => config.consumer === 'server',
  resolveDynamicImport(source, importer = '') {
    if (!source.startsWith('.') || !path.resolve(importer).startsWith(COMPONENTS)) return undefined;
    return { id: pathToFileURL(path.resolve(importer, '..', source)).href, external: true };
  },
};

/** They spare `build` work that has no effect on the site. */
export const QUICK_BUILD = [contentImportsByNode, withoutLazyModules];
