import path from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import type { Plugin } from 'vite';
import { readVendorFile, VENDOR_FOLDER } from '../../course/libraries/vendor-file.js';

const LICENCES = 'LICENSES.txt';

function withWhatTheyNeed(names: Iterable<string>): Set<string> {
  const needs = JSON.parse(readVendorFile('needs.json').toString()) as Record<string, string[]>;
  const all = new Set(names);
  for (const name of all) for (const next of needs[name] ?? []) all.add(next);
  return all;
}

/**
 * Keeps the libraries of lib/vendor, which are bundled already, away from Vite. A build copies those that its scripts
 * import, less the `unused`, and `dev` serves them as they are. Workers are built apart, so they have a plugin of their own.
 */
export function vendorFiles(
  assets: string,
  unused: readonly string[],
): { page: Plugin; worker: () => Plugin } {
  const place = `vendor.${(JSON.parse(readVendorFile('stamp.json').toString()) as { outputs: string }).outputs}`;
  const imported = new Set<string>();
  let base = '/';

  const worker = (): Plugin => ({
    name: 'ensayo-vendor',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\/vendor\/[\w-]+\.js$/ },
      handler(source, importer = '', options) {
        const [file, name] = [path.resolve(importer, '..', source), path.basename(source)];
        if (path.dirname(file) !== VENDOR_FOLDER) return undefined;
        const { config, mode } = this.environment;
        // The search for packages to bundle in `dev` skips a relative id, and would try to read any other.
        if ('scan' in options && options.scan) return { id: source, external: true };
        if (config.consumer === 'server')
          return mode === 'dev' ? undefined : { id: pathToFileURL(file).href, external: true };
        if (!unused.includes(name)) imported.add(name);
        // Built scripts are all in the folder of assets.
        return { id: `${mode === 'dev' ? '' : '.'}/${place}/${name}`, external: true };
      },
    },
  });

  const page: Plugin = {
    ...worker(),
    configResolved: (config) => void (base = config.base),
    configureServer({ middlewares }) {
      const serve = sirv(VENDOR_FOLDER, { gzip: true, maxAge: 3600, immutable: true });
      for (const prefix of new Set(['/', base])) middlewares.use(path.posix.join(prefix, place), serve);
    },
    generateBundle() {
      if (this.environment.name !== 'client') return;
      for (const name of withWhatTheyNeed([...imported, LICENCES]))
        this.emitFile({
          type: 'asset',
          fileName: `${assets}/${place}/${name}`,
          source: readVendorFile(name),
        });
    },
  };
  return { page, worker };
}
