import { isBuiltin } from 'node:module';
import { tell } from '../../core/author-language.js';
import type { Manifest } from '../../core/manifest.js';
import { DOM_LIBRARY } from '../../core/page.js';
import type { Dependencies, JsxLibrary } from '../../core/runtime.js';
import { findPackages, SIMULATOR, unlistedPackages } from './installed.js';
import { shippedCopy } from './shipped.js';

/** What code with JSX may import without the manifest listing it, and the packages with its types. */
const WITH_JSX: Record<JsxLibrary, { imports: string[]; types: string[] }> = {
  react: {
    imports: ['react', 'react/jsx-runtime', 'react-dom', 'react-dom/client'],
    types: ['@types/react', '@types/react-dom'],
  },
  preact: { imports: ['preact', 'preact/jsx-runtime', 'preact/hooks'], types: [] },
};

/** Many exercises allow the same packages, and `dev` reads them all again at each change. */
const bundles = new Map<string, { bundle?: string; problems: string[] }>();

const isBuiltIn = (specifier: string): boolean =>
  /^(vitest|ensayo)(\/|$)/.test(specifier) || isBuiltin(specifier);

function notListed(names: string[]): string {
  const command = `npm install --save-dev ${names.join(' ')}`;
  return tell({
    es: `al package.json del curso le faltan paquetes para este ejercicio web. Ejecuta "${command}".`,
    en: `the course's package.json lacks packages for this web exercise. Run "${command}".`,
  });
}

/**
 * Resolves a manifest's `dependencies` to this course's installed versions and one bundle, and lists what is wrong.
 * `graderImports` are the packages that the grader imports. An exercise with a DOM gets them as testing libraries.
 */
export async function readDependencies(
  courseDir: string,
  manifest: Pick<Manifest, 'dependencies' | 'webcontainer' | 'environment' | 'jsx'>,
  graderImports: readonly string[] = [],
): Promise<{ dependencies: Dependencies; problems: string[] }> {
  const { webcontainer, environment, jsx } = manifest;
  const [node, dom] = [webcontainer === 'required', environment === 'dom'];
  const ofJsx = jsx ? WITH_JSX[jsx] : { imports: [], types: [] };
  const imports = [...new Set([...manifest.dependencies, ...ofJsx.imports])];
  const testing = dom ? graderImports.filter((each) => !isBuiltIn(each) && !imports.includes(each)) : [];
  const asked = { imports, node, ...(dom && { dom, testing }), ...(jsx && { jsx }) };
  if (imports.length === 0 && !dom) return { dependencies: { ...asked, packages: {} }, problems: [] };

  const implied = [...(dom ? [DOM_LIBRARY] : []), ...ofJsx.imports, ...ofJsx.types, ...testing];
  const unlisted = unlistedPackages(courseDir, implied);
  const { packages, problems } = findPackages(courseDir, [
    ...manifest.dependencies,
    ...(unlisted.length > 0 ? [] : implied),
  ]);
  if (unlisted.length > 0) problems.push(notListed(unlisted));
  const specifiers = [...imports, ...testing].filter((specifier) => specifier !== SIMULATOR);
  if (node || problems.length > 0 || (specifiers.length === 0 && !dom)) {
    return { dependencies: { ...asked, packages }, problems };
  }
  const key = JSON.stringify([courseDir, specifiers, packages, dom]);
  const bundled =
    bundles.get(key) ?? (await (await import('./bundle.js')).bundleLibraries(courseDir, specifiers, dom));
  if (bundled.problems.length === 0) bundles.set(key, bundled);
  const copies = specifiers.flatMap((specifier) => {
    const copy = shippedCopy(courseDir, specifier);
    return copy ? [[specifier, copy.file] as const] : [];
  });
  const shipped = copies.length > 0 && { shipped: Object.fromEntries(copies) };
  return {
    dependencies: { ...asked, packages, bundle: bundled.bundle, ...shipped },
    problems: [...bundled.problems],
  };
}
