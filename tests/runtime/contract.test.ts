// What every runtime must do alike. The WebContainer's runs in a real browser, against the loopback stand-in.
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { grade } from '../../lib/core/grade.js';
import { runSetupOf, play } from '../../lib/core/replay.js';
import { loadAnswers } from '../../lib/course/answers.js';
import { loadExercise, readSolution } from '../../lib/course/exercises.js';
import { folderWith, ROOT, SMALL_COURSE } from '../support/command';
import { disagreements, disposeAll, RUNTIME_NAMES, startRuntimes } from '../support/matrix.js';
import { EXHAUSTIVE, oneOfEach } from '../support/sample.js';

const LIBRARIES = `${ROOT}/tests/fixtures/libraries`;
const RIGHT = SMALL_COURSE['exercises/sum/solution/sum.ts'];
const suiteOf = (body) => `import { beforeAll, describe, expect, test, vi } from 'vitest';
import { answer, fail, seed } from 'ensayo/grader';
import { sum } from '../../exercises/sum/solution/sum';
${body}`;

let runtimes;
beforeAll(async () => void (runtimes = await startRuntimes(LIBRARIES)));
afterAll(() => disposeAll(runtimes));

describe.each(RUNTIME_NAMES)('%s', (name) => {
  async function check(
    source,
    { suite, criteria = ['positive', 'negative'], seconds = 60, ...options } = {},
  ) {
    const course = await folderWith({
      ...SMALL_COURSE,
      'exercises/sum/exercise.yaml': JSON.stringify({
        title: 'Add',
        criteria: criteria.map((id) => ({ id })),
        budget: { seconds },
      }),
      ...(suite && { 'graders/sum/grader.test.ts': suiteOf(suite) }),
    });
    const events = [];
    const onEvent = (event) => (events.push(event), options.onEvent?.(event));
    const exercise = await loadExercise(course, 'sum');
    const { report } = await grade(
      runtimes[name],
      exercise,
      { 'sum.ts': source },
      { lang: 'en', ...options, onEvent },
    );
    return { ...report, events, statuses: report.criteria.map(({ status }) => status) };
  }

  test('right code passes, with its output and its unhandled rejections reported', async () => {
    const report = await check(
      `console.warn('año 😀', { a: [1] }); Promise.reject(new Error('stray'));\n${RIGHT}`,
    );
    expect(report).toMatchObject({
      status: 'passed',
      score: 2,
      runtime: name,
      warnings: [expect.stringContaining('Error: stray')],
    });
    expect(report.events).toContainEqual({ type: 'log', line: { level: 'warn', text: 'año 😀 { a: [1] }' } });
  });

  test('a wrong value and a throw each fail their own criterion, with the reason and the line', async () => {
    const source = `type N = number;\n\n// A comment.\nexport function sum(a: N, b: N) {\n  if (a < 0) throw new RangeError('no');\n  return a * b;\n}`;
    const [positive, negative] = (await check(source)).criteria;
    expect(positive).toMatchObject({
      status: 'failed',
      message: 'The test “1 + 2” fails. Expected `3` and got `2`.',
    });
    expect(negative).toMatchObject({
      status: 'failed',
      message: expect.stringContaining('RangeError: no'),
      location: { file: 'sum.ts', line: 5 },
    });
  });

  test.each([
    ['a syntax error', `${RIGHT}const = 1;`, /syntax error.*line 2/],
    ["an import of Node's", `import 'node:fs';\n${RIGHT}`, /`node:fs` cannot be imported/],
    ['an import of an undeclared package', `import 'zod';\n${RIGHT}`, /`zod` cannot be imported/],
    ['an import of the grader', `import '../../../graders/sum/grader.test';\n${RIGHT}`, /cannot be imported/],
    ['an import of a missing file', `import './gone';\n${RIGHT}`, /no such file/],
    ['a missing export', 'export {};', /sum/],
    ['an exit', `process.exit(0);\n${RIGHT}`, /process|exit/],
  ])('%s fails everything', async (_, source, message) => {
    const failed = expect.objectContaining({ status: 'failed', message: expect.stringMatching(message) });
    expect((await check(source)).criteria).toEqual([failed, failed]);
  });

  test.each(['for (;;);', '(async () => { for (;;) await null; })();'])(
    'after %s the other criteria still get their turn',
    async (loop) => {
      const suite = `test('positive', async () => { sum(1, 2); await new Promise((resolve) => setTimeout(resolve)); });
      test('negative', () => expect(sum(-1, -2)).toBe(-3));`;
      const report = await check(`export function sum(a, b) { if (a > 0) ${loop} return a + b; }`, {
        suite,
        seconds: 6,
      });
      expect(report.statuses).toEqual(['failed', 'passed']);
      expect(report.criteria[0].message).toMatch(/endless loop/);
    },
  );

  test('aborting stops a check that is running', async () => {
    const stop = new AbortController();
    const onEvent = ({ type }) => type === 'started' && stop.abort(new Error('Stop'));
    const slow = `export function sum() { for (;;) 'x'.repeat(1e6).split(''); }`;
    await expect(check(slow, { signal: stop.signal, onEvent, seconds: 600 })).rejects.toThrow('Stop');
    await vi.waitFor(
      () =>
        expect(runtimes.webcontainer.standIn.machines().flatMap(({ processes }) => [...processes])).toEqual(
          [],
        ),
      30_000,
    );
  });

  test('only positive evidence passes, and a fault of the grader is an error', async () => {
    const suite = `
      describe.skip('skipped', () => test('a', () => {}));
      describe('hook', () => { beforeAll(() => { throw new Error('set-up'); }); test('a', () => {}); });
      test('twice', () => {});
      test('finding', () => fail({ key: 'seed {seed}', values: { seed: seed() }, mistake: 'known' }));
      test('twice', () => expect(1).toBe(2));
      test('waiting', { timeout: 50 }, () => new Promise(() => {}));
      test('fault', () => answer('none'));
      test('unwanted', () => { for (;;); });`;
    const criteria = ['skipped', 'hook', 'twice', 'finding', 'waiting', 'fault', 'untested'];
    const report = await check(RIGHT, { suite, criteria, seed: 7 });
    expect(report.statuses).toEqual(['error', 'failed', 'failed', 'failed', 'failed', 'error', 'error']);
    expect(report.criteria[3]).toMatchObject({ message: 'seed 7', mistake: 'known' });
    expect(report.criteria[4].message).toContain('still waiting after 50 ms');
  });

  test('an ordinary suite gets the status that each title announces', async () => {
    const course = `${ROOT}/tests/fixtures/suites/course`;
    const exercise = await loadExercise(course, 'matchers', { runtime: runtimes[name] });
    const { report } = await grade(runtimes[name], exercise, await readSolution(course, exercise), {
      lang: 'en',
    });
    expect(report.criteria.length).toBeGreaterThan(60);
    expect(
      report.criteria.filter(({ id, status }) => status !== (id.startsWith('passes') ? 'passed' : 'failed')),
    ).toEqual([]);
  });

  // The self-test's browser test runs all of them in the container too.
  const libraries = name === 'embedded' || EXHAUSTIVE ? ['schema', 'machine', 'graph'] : ['schema'];
  test.each([...libraries, ...(name === 'embedded' ? [] : ['digest'])])(
    'the real libraries of "%s" tell right from wrong',
    async (id) => {
      const exercise = await loadExercise(LIBRARIES, id, { runtime: runtimes[name] });
      const answers = (await loadAnswers(LIBRARIES, exercise)).slice(1);
      for (const { kind, files, fails } of oneOfEach(answers, ({ kind }) => kind === 'wrong')) {
        const { report } = await grade(runtimes[name], exercise, files, {
          lang: 'en',
          ...(kind === 'wrong' && { only: fails }),
        });
        expect(
          report.criteria.filter(({ status }) => status !== (kind === 'wrong' ? 'failed' : 'passed')),
        ).toEqual([]);
        expect(report.criteria).not.toEqual([]);
      }
    },
  );
});

test.each(['webcontainer', 'vitest'])(
  '%s, on a Node whose immediates come early, owns the fault',
  async (name) => {
    const { env } = runtimes.webcontainer.standIn;
    const exercise = await loadExercise(ROOT, 'vote');
    env.STAND_IN_EARLY_IMMEDIATES = '1';
    for (const key of ['STAND_IN_EARLY_IMMEDIATES', 'NODE_OPTIONS']) vi.stubEnv(key, env[key]);
    onTestFinished(() => void (delete env.STAND_IN_EARLY_IMMEDIATES, vi.unstubAllEnvs()));
    const { report } = await grade(runtimes[name], exercise, await readSolution(ROOT, exercise), {
      lang: 'en',
    });
    expect(report.status).toBe('error');
    for (const criterion of report.criteria)
      expect(criterion).toMatchObject({
        status: 'error',
        message: expect.stringMatching(/not because of your code.*setImmediate/),
      });
  },
);

test('a run with a crash leaves the same trace, lines included, in every runtime', async () => {
  const exercise = await loadExercise(ROOT, 'migration-state');
  const setup = runSetupOf(exercise, await readSolution(ROOT, exercise));
  const [first, ...others] = await Promise.all(
    RUNTIME_NAMES.map((name) => play(runtimes[name], setup, { criterion: 'resume', seed: 1 })),
  );
  expect(first.replay.trace.marks.map(({ kind }) => kind)).toContain('crash');
  expect(first.replay.trace.calls[0].location).toMatchObject({ file: 'migration.ts' });
  expect(others).toEqual([first, first]);
});

// `npm run matrix` takes every answer of every exercise.
test.each(
  oneOfEach(
    [
      ['image-pipeline', 'right'],
      ['migration-state', 'wrong'],
      ['retry-deadline', 'wrong'],
      ['approval', 'right'],
      ['break-it', 'wrong'],
      ['stop-properly', 'right'],
    ],
    ([, kind]) => kind,
  ),
)('the runtimes agree on %s, given a %s answer', async (id, kind) => {
  const exercise = await loadExercise(ROOT, id, { hidden: true });
  const { files } = (await loadAnswers(ROOT, exercise)).findLast((answer) => answer.kind === kind);
  expect(await disagreements(runtimes, exercise, files)).toEqual([]);
});
