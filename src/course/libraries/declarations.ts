import { existsSync, readFileSync, type Stats, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Files } from '../../core/json.js';
import ts from '../../vendor/typescript.js';

const OWN_ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const OPTIONS: ts.CompilerOptions = {
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  preserveSymlinks: true,
};

const statOf = (file: string): Stats | undefined => (existsSync(file) ? statSync(file) : undefined);

/** The path that a file would have in a project's `node_modules`. */
function placeOf(file: string): string {
  const own = path.relative(OWN_ROOT, file).replaceAll('\\', '/');
  if (own.startsWith('lib/') || own === 'package.json') return `ensayo/${own}`;
  return file.replaceAll('\\', '/').replace(/^.*?\/node_modules\//, '');
}

/** The declaration files behind `specifiers`, and the package.json files that lead to them, by their path in `node_modules`. */
export function readDeclarations(
  courseDir: string,
  specifiers: readonly string[],
  except: readonly string[] = [],
): Files {
  const found = new Set<string>();
  const manifests = new Set<string>();
  const host: ts.ModuleResolutionHost = {
    fileExists: (file) => statOf(file)?.isFile() ?? false,
    directoryExists: (folder) => statOf(folder)?.isDirectory() ?? false,
    readFile: (file) => (manifests.add(file), new TextDecoder().decode(readFileSync(file))),
  };
  const cache = ts.createModuleResolutionCache(courseDir, (file) => file, OPTIONS);
  const follow = (specifier: string, importer: string): void => {
    if (except.includes(specifier)) return;
    const { resolvedModule } = ts.resolveModuleName(specifier, importer, OPTIONS, host, cache);
    if (resolvedModule?.extension.startsWith('.d.')) found.add(resolvedModule.resolvedFileName);
  };
  for (const specifier of specifiers) {
    const isOwn = specifier.startsWith('ensayo/') || specifier === 'vitest';
    follow(specifier, path.resolve(isOwn ? OWN_ROOT : courseDir, 'index.ts'));
  }

  const files: Files = {};
  for (const file of found) {
    const text = (files[placeOf(file)] = readFileSync(file, 'utf8'));
    const { importedFiles, referencedFiles } = ts.preProcessFile(text);
    for (const { fileName } of importedFiles) follow(fileName, file);
    for (const { fileName } of referencedFiles) {
      const referenced = path.resolve(file, '..', fileName);
      if (existsSync(referenced)) found.add(referenced);
    }
  }
  for (const file of manifests) {
    const place = placeOf(file);
    const folder = `${path.posix.dirname(place)}/`;
    if (!Object.keys(files).some((each) => each.startsWith(folder))) continue;
    const { name, type, main, types, typings, typesVersions, exports } = JSON.parse(
      readFileSync(file, 'utf8'),
    ) as Record<string, unknown>;
    files[place] = JSON.stringify({ name, type, main, types, typings, typesVersions, exports });
  }
  return files;
}
