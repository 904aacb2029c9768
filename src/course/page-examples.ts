import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Files } from '../core/json.js';
import { exampleSchema } from '../core/manifest.js';
import { type Dependencies, NO_DEPENDENCIES } from '../core/runtime.js';
import { listFolders, readFolder } from './folder.js';
import { readDependencies } from './libraries/dependencies.js';
import { CourseError } from './problems.js';
import { readYaml } from './yaml-file.js';

/** The other files, and the packages, of a snippet that is shown as a page. */
export interface PageExample {
  files: Files;
  dependencies: Dependencies;
}

export const BARE_PAGE: PageExample = { files: {}, dependencies: NO_DEPENDENCIES };

/** The folders of `examples/` that have code or settings and no `world.ts`, by name. */
export async function loadPageExamples(courseDir: string): Promise<Record<string, PageExample>> {
  const examples: Record<string, PageExample> = {};
  for (const name of await listFolders(path.join(courseDir, 'examples'))) {
    const at = (file: string): string => path.join(courseDir, 'examples', name, file);
    if (existsSync(at('world.ts')) || !['code', 'example.yaml'].map(at).some(existsSync)) continue;
    const file = `examples/${name}/example.yaml`;
    const { dependencies: listed, jsx } = await readYaml(courseDir, file, exampleSchema);
    const { dependencies, problems } = await readDependencies(courseDir, { dependencies: listed, jsx });
    if (problems.length > 0)
      throw new CourseError(problems.map((message) => ({ file, near: 'dependencies', message })));
    examples[name] = { dependencies, files: existsSync(at('code')) ? await readFolder(at('code')) : {} };
  }
  return examples;
}
