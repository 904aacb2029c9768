import type { Finding } from './finding.js';
import type { Program } from './runtime.js';
import { hasJsx, isRelative, resolveRelative } from './specifiers.js';

/** What decides whether a learner's import is allowed. Every runtime goes by it. */
export interface ImportRules {
  learnerFolder: string;
  /** The specifiers that the manifest declares. */
  declared: readonly string[];
  exists(path: string): boolean;
  /** Given where the exercise may use Node's own modules. */
  isNodeModule?: (specifier: string) => boolean;
}

/** Why the learner's file `from` may not import `specifier`, if it may not. */
export function importRefusal(specifier: string, from: string, rules: ImportRules): Finding | undefined {
  const { learnerFolder, declared, exists, isNodeModule } = rules;
  const forbidden = { key: 'ensayo.forbidden-import', values: { name: specifier } };
  if (!isRelative(specifier)) {
    if (declared.includes(specifier) || isNodeModule?.(specifier)) return undefined;
    if (declared.length === 0) return forbidden;
    const allowed = declared.map((name) => `\`${name}\``).join(', ');
    return { key: 'ensayo.undeclared-import', values: { name: specifier, allowed } };
  }
  const { target, found } = resolveRelative(specifier, from, exists);
  // Decided on the target alone, so that a refusal does not tell which files exist.
  if (!target.startsWith(`${learnerFolder}/`)) return forbidden;
  const name = target.slice(learnerFolder.length + 1);
  return found === undefined ? { key: 'ensayo.missing-module', values: { name } } : undefined;
}

const COMPUTED_IMPORT = /\bimport\s*\((?!\s*(['"])[^'"]*\1\s*\))/;

/** Whether any of `sources` may import one of `specifiers`. */
function mayImport(sources: readonly string[], specifiers: readonly string[]): boolean {
  const quoted = specifiers.flatMap((specifier) => [`'${specifier}'`, `"${specifier}"`]);
  return sources.some(
    (source) => quoted.some((text) => source.includes(text)) || COMPUTED_IMPORT.test(source),
  );
}

/** Whether a program may import a package. Packages cost time and a download, so only then does it get them. */
export function importsPackages({ files, dependencies }: Program): boolean {
  const specifiers = dependencies.imports.filter((specifier) => !specifier.startsWith('ensayo/'));
  // A DOM is loaded, and JSX imports its library, without being named.
  if (dependencies.dom || dependencies.jsx || Object.keys(files).some(hasJsx)) return true;
  return specifiers.length > 0 && mayImport(Object.values(files), specifiers);
}
