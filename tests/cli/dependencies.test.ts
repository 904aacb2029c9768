import { expect, test } from 'vitest';
import { folderWith, ROOT, SMALL_COURSE } from '../support/command';
import { ensayoHere } from '../support/in-process';

const LIBRARIES = `${ROOT}/tests/fixtures/libraries`;

const withPackage = (manifest, source) =>
  folderWith({
    ...SMALL_COURSE,
    'exercises/sum/exercise.yaml': `title: Add\n${manifest}`,
    'package.json': JSON.stringify({ dependencies: { helper: '1', absent: '1' } }),
    'node_modules/helper/package.json': JSON.stringify({
      name: 'helper',
      version: '1.0.0',
      main: 'index.js',
    }),
    'node_modules/helper/index.js': source ?? 'exports.one = 1;',
  });

test.each([
  ['[helper]', "require('node:fs');", /"helper" needs Node's own modules.*WebContainer runtime/],
  ['[helper]', 'exports.cwd = process.cwd();', /webcontainer: required.*process is not defined/],
  ['[helpre]', undefined, /not in the course's package.json. Did you mean "helper"/],
  ['[absent]', undefined, /"absent" is not installed/],
  ['[node:fs]', undefined, /one of Node's own modules/],
  ['[helper/missing]', undefined, /Could not resolve "helper\/missing"/],
])('check explains dependencies: %s (%s)', async (list, source, message) => {
  const cwd = await withPackage(`dependencies: ${list}`, source);
  expect(await ensayoHere(['check', '--seeds', '1', '--course', cwd])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(message),
  });
});

test('check proves an exercise that needs Node, in real Vitest', async () => {
  const cwd = await withPackage('dependencies: [helper]\nwebcontainer: required', "require('node:fs');");
  expect(await ensayoHere(['check', '--seeds', '1', '--course', cwd])).toMatchObject({ code: 0 });
});

test('grade runs code unconfined only when told to', async () => {
  const args = ['grade', 'digest', `${LIBRARIES}/exercises/digest/solution`, '--course', LIBRARIES, '--json'];
  expect(await ensayoHere(args)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('--runtime vitest'),
  });
  const { code, stdout } = await ensayoHere([...args, '--runtime', 'vitest']);
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { status: 'passed', runtime: 'vitest' }]);
});
