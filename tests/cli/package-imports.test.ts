// A checkout has the packages for development too, so nothing else would notice a module that an install cannot load.
import { globSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { expect, test } from 'vitest';
import typesFiles from '../../lib/components/project/types-files.js';
import { ROOT } from '../support/command';

const read = (file: string) => readFileSync(`${ROOT}/${file}`, 'utf8');

/** What runs only inside the bundles of the sandbox and of the WebContainer's runner. */
const ONLY_BUNDLED =
  /^lib\/(harness\/(each|expect|fake-timers|run-test|snapshots|vi)\.js|runtimes\/embedded\/(guest|parts)\/)/;

test('what is shipped imports only packages that an install brings', () => {
  const { dependencies } = JSON.parse(read('package.json'));
  const imports = globSync('lib/**/*.{js,astro}', { cwd: ROOT })
    .filter((file) => !ONLY_BUNDLED.test(file.replaceAll('\\', '/')))
    .flatMap((file) =>
      [
        ...read(file).matchAll(
          /^(?:(?:import|export|\})(?! type) .{0,300}from |import |.{0,120}await import\()["']([@a-z][\w@/.-]*)["']/gm,
        ),
      ].map(([, specifier]) => ({ file, name: /^(@[^/]+\/)?[^/]+/.exec(specifier)![0] })),
    );
  expect(imports.map(({ name }) => name)).toEqual(expect.arrayContaining(['astro', 'yaml', 'zod']));
  expect(imports.filter(({ name }) => !isBuiltin(name) && !(name in dependencies))).toEqual([]);
});

test("a downloaded exercise's type checker has the files that it imports", async () => {
  const { files } = typesFiles;
  const imported = [...files['types-worker.js']!.matchAll(/\bfrom ?"\.\/([\w.-]+)"/g)].map(
    ([, name]) => name!,
  );
  expect(imported.length).toBeGreaterThan(0);
  expect(Object.keys(files)).toEqual(expect.arrayContaining(imported));
});
