import { isBuiltin } from 'node:module';
import path from 'node:path';
import { build, type BuildFailure, type Message, type Plugin } from 'esbuild';
import { tell } from '../../core/author-language.js';
import { standsFor } from '../../core/page.js';
import { DOM_OPTIONS, domPlugin, withDom } from './dom-bundle.js';
import { shippedCopy } from './shipped.js';

/** A library may ask for Node's modules on a path that it takes only in Node. */
const lazyNodeModules: Plugin = {
  name: 'lazy-node-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path: specifier, kind }) =>
      kind === 'dynamic-import' && isBuiltin(specifier) ? { external: true } : undefined,
    );
  },
};

function describe({ text, location }: Message): string {
  const [, specifier = ''] = /^Could not resolve "(.+)"/.exec(text) ?? [];
  const [, owner] = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(location?.file ?? '') ?? [];
  if (!isBuiltin(specifier))
    return tell({
      es: `no se pueden empaquetar las dependencias. ${text}.`,
      en: `the dependencies cannot be bundled. ${text}.`,
    });
  return tell({
    es: `"${owner ?? location?.file}" necesita módulos del propio Node, que el entorno integrado no tiene. Pon "webcontainer: required" para ejecutar este ejercicio en WebContainer.`,
    en: `"${owner ?? location?.file}" needs Node's own modules, which the embedded runtime lacks. Set "webcontainer: required" to run this exercise in the WebContainer runtime.`,
  });
}

/** One script for all of an exercise's packages, so that they share what they have in common. */
export async function bundleLibraries(
  courseDir: string,
  specifiers: readonly string[],
  dom = false,
): Promise<{ bundle?: string; problems: string[] }> {
  const quoted = specifiers.map((specifier) => JSON.stringify(specifier));
  const imports = specifiers
    .map((specifier) => shippedCopy(courseDir, specifier)?.file ?? standsFor(specifier))
    .map((source, index) => `import * as library${index} from ${JSON.stringify(source)};`)
    .join('');
  const members = quoted.map((specifier, index) => `${specifier}: library${index}`).join();
  try {
    const { outputFiles } = await build({
      stdin: {
        contents: dom ? withDom(imports, members) : `${imports} export default { ${members} };`,
        resolveDir: path.resolve(courseDir),
      },
      bundle: true,
      format: 'iife',
      globalName: 'libraries',
      platform: 'browser',
      target: 'es2023',
      // Names stay, since learners read them in errors.
      minifyWhitespace: true,
      minifySyntax: true,
      // Libraries test for `crypto.subtle` before they use a fallback, and in the sandbox reading it throws.
      define: { 'crypto.subtle': 'undefined', 'globalThis.crypto.subtle': 'undefined' },
      tsconfigRaw: {},
      plugins: [...(dom ? [domPlugin(courseDir)] : []), lazyNodeModules],
      ...(dom && DOM_OPTIONS),
      logLevel: 'silent',
      write: false,
    });
    return { bundle: outputFiles[0]?.text, problems: [] };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    return { problems: [...new Set(errors.map(describe))] };
  }
}
