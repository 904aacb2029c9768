import { existsSync } from 'node:fs';
import path from 'node:path';
import { exampleSchema } from '../core/manifest.js';
import { inFolder } from '../core/program.js';
import type { RunSetup } from '../core/replay.js';
import { DEFAULT_BUDGET } from '../core/runtime.js';
import { listFolders, readFolder } from './folder.js';
import { packagesImportedBy, readWithImports } from './grader-files.js';
import { readDependencies } from './libraries/dependencies.js';
import { CourseError } from './problems.js';
import { readYaml } from './yaml-file.js';

/** The worlds that a lesson's snippets run in, by their folder's name in `examples/`. */
export async function loadWorlds(courseDir: string): Promise<Record<string, RunSetup>> {
  const setups: Record<string, RunSetup> = {};
  for (const name of await listFolders(path.join(courseDir, 'examples'))) {
    const [world, learnerFolder] = [`examples/${name}/world.ts`, `examples/${name}/code`];
    if (!existsSync(path.join(courseDir, world))) continue;
    const readOnly = await readFolder(path.join(courseDir, learnerFolder), ['main.ts']);
    const files = {
      ...(await readWithImports(courseDir, [world], learnerFolder)),
      ...inFolder(learnerFolder, readOnly),
    };
    const file = `examples/${name}/example.yaml`;
    const settings = await readYaml(courseDir, file, exampleSchema);
    const { dependencies, problems } = await readDependencies(courseDir, settings, packagesImportedBy(files));
    if (problems.length > 0)
      throw new CourseError(problems.map((message) => ({ file, near: 'dependencies', message })));
    const program = { files, learnerFolder, budget: { ...DEFAULT_BUDGET, ...settings.budget }, dependencies };
    setups[name] = { world, readOnly, program };
  }
  return setups;
}
