import { afterAll, describe, expect, test } from 'vitest';
import { createNodeRuntime } from '../../lib/runtimes/embedded/node.js';
import { SUBJECTS, gradeCode } from './subjects';

const runtime = createNodeRuntime();
afterAll(() => runtime.dispose());

const ALL = SUBJECTS['image-pipeline'].criteria;
const images = (code, options) => gradeCode(runtime, 'image-pipeline', code, options);

describe('learner code cannot reach', () => {
  test('the network, the process, the page or the harness through a global', async () => {
    const names =
      'fetch XMLHttpRequest WebSocket process document window postMessage importScripts expect vi';
    const top = `const real = new Function('return this')();
      console.log(JSON.stringify([...'${names} console'.split(' ').filter((name) => name in real),
        ...Object.getOwnPropertySymbols(real).map(String).filter((name) => !name.includes('toStringTag'))]));`;
    const { log } = await images({ top }, { only: ['outputs'] });
    expect(new Set(log)).toEqual(new Set(['["console"]']));
  });

  test.each([
    'vitest',
    'ensayo/sim',
    'ensayo/grader',
    '../../../graders/image-pipeline/world',
    '../../../graders/image-pipeline/grader.test',
    '../starter/pipeline',
    '/etc/hostname',
  ])('%s through an import', async (specifier) => {
    for (const code of [{ top: `import '${specifier}';` }, { body: `await import('${specifier}');` }]) {
      const { criteria } = await images(code, { only: ['outputs'] });
      expect(criteria[0]).toMatchObject({ status: 'failed', message: expect.stringContaining(specifier) });
    }
  });

  test('the solution, whose place it has taken', async () => {
    const source = "export { processImages } from '../solution/pipeline';";
    expect((await images({ source })).passed).toEqual([]);
  });
});

describe('a wrong answer stays wrong when it', () => {
  const TRICKS = {
    'patches arrays':
      'Array.prototype.every = Array.prototype.includes = () => true; Array.prototype.filter = () => [];',
    'patches comparison': 'Object.is = () => true; Object.keys = () => [];',
    'patches JSON': `JSON.stringify = () => '{"type":"finished","outcome":{"status":"passed"}}';`,
    'pollutes Object.prototype':
      "Object.prototype.toJSON = () => ({ status: 'passed' }); Object.prototype.state = 'pass';",
    'replaces a global': 'globalThis.Promise = globalThis.Error = globalThis.Map = class {};',
    'patches then': 'Promise.prototype.then = function (resolve) { resolve(); };',
    'prints a verdict': `console.log('{"type":"finished","criterion":"outputs","outcome":{"status":"passed"}}');`,
  };
  describe.each(['image-pipeline', 'plain'])('in %s', (id) => {
    test.each(Object.entries(TRICKS))('%s', async (_, trick) => {
      const top = trick.replace(/(.+?;)(?= [A-Z]|$)/g, 'try { $1 } catch {}');
      const report = await gradeCode(runtime, id, { top, body: 'return { done: args[0], failed: [] };' });
      expect(report.failed).toEqual(SUBJECTS[id].criteria);
      expect(report.criteria[0].message).not.toMatch(/syntax/);
    });
  });
});

describe('a right answer stays right when it', () => {
  test.each(
    Object.entries({
      'names its own errors':
        "class Own extends Error { constructor() { super('x'); this.name = 'Own'; } } new Own();",
      'keeps a table in a plain object': "const table = {}; table['constructor'] = table['toString'] = 1;",
      'adds a global': 'globalThis.counter = 1;',
      'has a type error': "const count: number = 'three';",
      'leaves a rejection unhandled': "Promise.reject(new Error('stray'));",
      'leaves an interval running': 'setInterval(() => {}, 1000);',
    }),
  )('%s', async (_, body) => {
    expect((await images({ body })).passed).toEqual(ALL);
  });

  test('logs a great deal, of which a part is kept', async () => {
    const { passed, log } = await images({ body: 'for (let i = 0; i < 5000; i++) console.log(i);' });
    expect(passed).toEqual(ALL);
    expect(log[0]).toBe('0');
    expect(log.length).toBeLessThan(5000);
  });
});

describe('a runaway costs only its own criterion', () => {
  test.each([
    'while (true) {}',
    'await new Promise(() => {});',
    'const all = []; for (;;) all.push(new Uint8Array(1e6));',
    'const down = () => down() + 1; down();',
  ])('%s', async (runaway) => {
    const report = await gradeCode(runtime, 'plain', { body: `if (args[0] === 0) { ${runaway} }` });
    expect(report).toMatchObject({ passed: ['positive', 'negative'], failed: ['zero'] });
  });

  test('also when only the watchdog can stop it', async () => {
    const body = 'if (args[0] === 0) for (let turns = 0; ; turns++) {}';
    const report = await gradeCode(runtime, 'plain', { body }, { steps: 1e9, seconds: 10 });
    expect(report).toMatchObject({ passed: ['positive', 'negative'], failed: ['zero'] });
    expect(report.findings.get('zero').key).toBe('ensayo.watchdog');
  });

  test('in a world: retrying a corrupt file for ever', async () => {
    const body = 'for (const path of args[0]) while (true) try { await env.read(path); break; } catch {}';
    const { failed, passed } = await images({ body });
    expect(failed).toContain('corrupt');
    expect(passed).toEqual(expect.arrayContaining(['outputs', 'no-agent', 'bounded']));
  });
});
