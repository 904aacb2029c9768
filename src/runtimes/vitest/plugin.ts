import { isBuiltin } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import type { Finding } from '../../core/finding.js';
import { importRefusal } from '../../core/imports.js';
import { standsFor } from '../../core/page.js';
import type { Program } from '../../core/runtime.js';
import { hasJsx, isCodeFile, isRelative } from '../../core/specifiers.js';
import { importRules } from '../job-process.js';
import { transformed } from '../syntax/sucrase.js';
import { assetModule, transpile } from '../transpile.js';
import type { HostRequest } from './protocol.js';

export const ownFile = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

const OWN_MODULES = new Map([
  ['ensayo/sim', './sim.js'],
  ['ensayo/grader', './grader.js'],
  ['ensayo:dom', './dom.js'],
  ['ensayo:runner', './runner.js'],
]);

/** Why the other runtimes would not load this file of the learner's. */
function refusalOf(file: string, program: Program): Finding | undefined {
  const transpiled = transpile(file, program.files[file] ?? '', program.dependencies.jsx);
  // A downloaded exercise has no compiler to rewrite a namespace, and leaves that to Vite.
  if ('key' in transpiled)
    return transpiled.key === 'ensayo.namespace' && !hasJsx(file) ? undefined : transpiled;
  for (const { specifier, line } of transpiled.imports) {
    const refusal = importRefusal(specifier, file, importRules(program));
    if (refusal) return { ...refusal, stack: `at ${file}:${line}` };
  }
  return undefined;
}

/** Finds packages from a temporary folder, and holds the learner's files to the rules of every runtime. */
export function jobPlugin({ job: { program }, root, packagesFrom }: HostRequest): Plugin {
  const inProgram = (id: string): string => path.relative(root, id).replaceAll('\\', '/');
  return {
    name: 'ensayo-job',
    enforce: 'pre',
    resolveId(specifier, importer) {
      const own = OWN_MODULES.get(specifier);
      if (own) return ownFile(own);
      const isPackage = !isRelative(specifier) && !path.isAbsolute(specifier) && !isBuiltin(specifier);
      if (!isPackage || specifier === 'vitest' || !importer || inProgram(importer).startsWith('..'))
        return undefined;
      if (program.dependencies.shipped?.[specifier]) return program.dependencies.shipped[specifier];
      return this.resolve(standsFor(specifier), path.join(packagesFrom, 'package.json'));
    },
    load(id) {
      const file = inProgram(id);
      if (file.endsWith('.html')) return `export default ${assetModule(file, program.files[file] ?? '')};`;
      const refusal =
        file.startsWith(`${program.learnerFolder}/`) && isCodeFile(file) && refusalOf(file, program);
      return refusal
        ? `import { refuse } from 'ensayo:runner'; refuse(${JSON.stringify(refusal)});`
        : undefined;
    },
    // Each version of Vite has its own settings for JSX, and would also heed a tsconfig.json above the folder.
    transform(code, id) {
      const isOwn = hasJsx(id) && Object.hasOwn(program.files, inProgram(id));
      return isOwn
        ? { code: transformed(code, 'typescript', program.dependencies.jsx ?? 'react'), map: null }
        : undefined;
    },
  };
}
