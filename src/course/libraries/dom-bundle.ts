import { isBuiltin } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildOptions, Plugin } from 'esbuild';
import { DOM_LIBRARY, PAGE } from '../../core/page.js';

const own = (file: string): string => fileURLToPath(new URL(`../../dom/${file}.js`, import.meta.url));

const INSTALL = 'ensayo:install-dom';
/** Packages that happy-dom uses for sockets and images. */
const NODE_ONLY = ['ws', 'buffer-image-size'];

/** The entry of a bundle with a DOM: it installs the DOM, runs `imports`, and exports `members` with the page's helpers. */
export function withDom(imports: string, members: string): string {
  return `import '${INSTALL}'; import { pageWith } from ${JSON.stringify(own('page'))}; ${imports}
    const all = { ${members} }; export default { ...all, '${PAGE}': pageWith(all) };`;
}

export function domPlugin(courseDir: string): Plugin {
  return {
    name: 'dom',
    setup(bundler) {
      bundler.onResolve({ filter: /^[^./]/ }, ({ path: specifier, importer }) => {
        if (specifier === INSTALL) return { path: INSTALL, namespace: 'dom' };
        const needsNode = isBuiltin(specifier) || NODE_ONLY.includes(specifier);
        const isFromDomLibrary = importer.split(path.sep).includes(DOM_LIBRARY);
        return needsNode && isFromDomLibrary ? { path: own('stand-ins/node') } : undefined;
      });
      // The sandbox gives the bundle `harnessGlobal`.
      bundler.onLoad({ filter: /./, namespace: 'dom' }, () => ({
        contents: `import { GlobalWindow } from '${DOM_LIBRARY}'; import { installDom } from ${JSON.stringify(own('install'))};
          installDom({ GlobalWindow }, harnessGlobal, globalThis);`,
        resolveDir: path.resolve(courseDir),
      }));
    },
  };
}

export const DOM_OPTIONS: Pick<BuildOptions, 'inject' | 'define'> = {
  inject: [own('stand-ins/tasks')],
  // Only React's development build has `act`, and it is the one that Vitest loads.
  define: { 'process.env.NODE_ENV': '"development"', 'process.platform': '"linux"', 'process.arch': '"x64"' },
};
