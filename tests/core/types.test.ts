import { execFile } from 'node:child_process';
import { symlink } from 'node:fs/promises';
import path from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { grade } from '../../lib/core/grade.js';
import { loadExercise } from '../../lib/course/exercises.js';
import { proveExercise } from '../../lib/course/prove.js';
import { createNodeRuntime } from '../../lib/runtimes/embedded/node.js';
import { folderWith, ROOT, SMALL_COURSE } from '../support/command';
import { code, course, PARTS, SUITE } from './type-course';

const runtime = createNodeRuntime();
afterAll(() => runtime.dispose());

async function grader(parts) {
  const exercise = await loadExercise(await course(parts), 'it', { hidden: true, runtime });
  return async (text, lang = 'en') =>
    (await grade(runtime, exercise, { 'main.ts': text }, { lang, hidden: true })).report;
}
const failing = ({ criteria }) => criteria.filter(({ status }) => status !== 'passed').map(({ id }) => id);
const testsOf = ({ criteria }) => criteria.flatMap(({ tests }) => tests);
const WRONG = {
  Id: 'export type Id = number;',
  Only: 'export type Only<T, K> = T;',
  first: 'export const first = (list: readonly unknown[]) => list[0];',
};

describe('type tests', () => {
  test('get the statuses that real Vitest gives them', async () => {
    const answer = code({ Id: WRONG.Id, Only: 'export type Only<T, K> = { [P in K & keyof T]: T[P] };' });
    const cwd = await course({ solution: answer });
    await symlink(path.join(ROOT, 'node_modules'), path.join(cwd, 'node_modules'), 'junction');
    const compilerOptions = {
      strict: true,
      module: 'preserve',
      lib: ['es2025'],
      types: [],
      skipLibCheck: true,
    };
    const settings = await folderWith({
      'tsconfig.json': JSON.stringify({ compilerOptions, include: [path.join(cwd, 'graders')] }),
    });
    const args = [
      'node_modules/vitest/vitest.mjs',
      'run',
      '--typecheck.only',
      '--reporter=json',
      '--outputFile=out.json',
    ];
    args.push(`--typecheck.tsconfig=${path.join(settings, 'tsconfig.json')}`);
    const env = {
      ...process.env,
      PATH: path.join(ROOT, 'node_modules/.bin') + path.delimiter + process.env.PATH,
    };
    await new Promise((resolve) => execFile(process.execPath, args, { cwd, env }, resolve));
    const { testResults } = (await import(path.join(cwd, 'out.json'))).default;
    const real = testResults[0].assertionResults.map(({ title, status }) => [title, status]);
    expect(new Set(real.map(([, status]) => status))).toEqual(new Set(['passed', 'failed', 'skipped']));
    expect(testsOf(await (await grader())(answer)).map(({ title, status }) => [title, status])).toEqual(real);
  });

  test('say what was expected and received, in either language', async () => {
    const check = await grader();
    expect(await check(code())).toMatchObject({ status: 'passed', score: 4, warnings: [] });
    expect(testsOf(await check(code(WRONG)))).toMatchObject([
      { expected: 'string', received: 'number', location: { file: 'main.ts', line: 1 } },
      { message: expect.stringContaining("Type 'string' is not assignable to type 'number'") },
      { expected: '{ a: 1; }', received: '{ a: 1; b: 2; }' },
      { message: expect.stringContaining("Expected a type error in `type wrong = Only<{ a: 1 }, 'z'>;`") },
      { status: 'skipped' },
      { status: 'failed' },
    ]);
    expect(testsOf(await check(code(WRONG), 'es'))[1].message).toContain('no se puede asignar');
  });

  test.each([
    ['an export that is missing', { Only: '' }, ['only']],
    ['an empty file', { Id: '', User: '', Only: '', first: '' }, ['id', 'user', 'only', 'first']],
    ['a syntax error', { extra: 'type = {' }, ['id', 'user', 'only', 'first']],
    ['any', { User: 'export type User = any;', first: 'export const first: any = 0;' }, ['user', 'first']],
    ['any in a member', { User: 'export interface User { id: any; name: string }' }, ['user']],
    ['any in a union', { User: 'export type User = { id: any; name: string } | { guest: true };' }, ['user']],
    ['any as a result', { first: 'export const first = (list: any[]) => list[0];' }, ['first']],
    ['never as a result', { first: 'export const first = (list: unknown) => { throw list; };' }, ['first']],
    ['any by way of an error', { User: '// @ts-ignore\nexport type User = Nothing;' }, ['user']],
    [
      'a type taken from the grader',
      { User: `export type User = import('../../../graders/it/helpers').Expect<true> | object;` },
      ['user'],
    ],
    [
      'any where it does no harm',
      { first: 'export const first = <T extends any[]>(list: T): T[number] => (list as any)[0];' },
      [],
    ],
    ['a new global', { extra: 'declare global { var cache: string }' }, []],
    [
      "adding to Vitest's types",
      { ...WRONG, extra: `declare module 'vitest' { export function assertType<T>(value: unknown): void }` },
      ['id', 'user', 'only', 'first'],
    ],
    [
      "adding to the language's types",
      {
        User: 'export interface User { id: String & { fake: 1 }; name: string }',
        extra: 'declare global { interface String { fake: 1 } }',
      },
      ['user'],
    ],
  ])('lose just what rests on %s', async (_, changes, lost) => {
    expect(failing(await (await grader())(code(changes)))).toEqual(lost);
  });

  test('let an answer add to what the solution adds to', async () => {
    const extra = 'declare global { interface Array<T> { last(): T } }';
    const check = await grader({
      solution: code({ extra }),
      types: `test('last', () => expectTypeOf([1].last()).toBeNumber());`,
    });
    expect([failing(await check(code({ extra }))), failing(await check(code()))]).toEqual([[], ['last']]);
  });

  test('stop a type that never ends, and judge the other tests', async () => {
    const check = await grader({ manifest: 'partial: true\nbudget: { memory: 16, seconds: 600 }' });
    const Only = `type Grow<L extends unknown[]> = L extends [0] ? L : Grow<[...L, 1, 1, 1, 1, 1, 1]>;
      export type Only<T, K extends keyof T> = K extends 'a' ? Grow<[T]> : never;`;
    const report = await check(code({ Only }));
    expect([failing(report), report.score]).toEqual([['only'], 3.5]);
    expect(report.criteria[2].message).toContain('A type kept growing');
  });

  test('may be hidden', async () => {
    const hidden = `test('id', () => expectTypeOf<User['name']>().toEqualTypeOf<string>());`;
    const report = await (
      await grader({ hidden })
    )(code({ User: `export interface User { id: Id; name: 'Ana' }` }));
    expect([failing(report), report.hidden, report.criteria[0].tests]).toMatchObject([
      ['id'],
      true,
      [{ status: 'passed' }],
    ]);
    expect(JSON.stringify(await loadExercise(await course({ hidden }), 'it', { runtime }))).not.toContain(
      "User['name']",
    );
  });

  test('do not rest on the code running', async () => {
    const check = await grader({ runs: `test('first', () => expect(first([7])).toBe(7));` });
    expect(failing(await check(code({ extra: 'throw 1;' })))).toEqual(['first']);
    expect(failing(await check(code({ first: WRONG.first })))).toEqual(['first']);
  });
});

describe('typecheck: true', () => {
  const manifest = 'typecheck: true';
  const bad = 'const n: number = "one";';

  test.each([
    ['an error', { extra: bad }, 'main.ts:5'],
    ['@ts-nocheck', { Id: `// @ts-nocheck\n${PARTS.Id}`, extra: bad }, '`@ts-nocheck` hides it'],
    ['@ts-ignore', { extra: `// @ts-ignore\n${bad}` }, '`@ts-ignore` hides it'],
    ['@ts-expect-error', { extra: `/* @ts-expect-error */\n${bad}` }, '`@ts-expect-error` hides it'],
    [
      'a member added to every object',
      { extra: 'declare global { interface Object { x: 1 } }\n({}).x;' },
      'adds to `Object`',
    ],
    ["the DOM's types", { Id: `/// <reference lib="dom" />\n${PARTS.Id}`, extra: 'document;' }, "'document'"],
  ])('fails only compiles for %s', async (_, changes, said) => {
    const report = await (await grader({ manifest }))(code(changes));
    expect([failing(report), report.criteria.at(-1).message]).toEqual([
      ['compiles'],
      expect.stringContaining(said),
    ]);
  });

  test("keeps the starter's own @ts-expect-error, and gives an empty file nothing", async () => {
    const starter = code({ extra: `// @ts-expect-error\n${bad}` });
    const check = await grader({ manifest, starter });
    expect(failing(await check(starter))).toEqual([]);
    expect(failing(await check(starter.replace('number = "one"', 'any = "one"')))).toEqual(['compiles']);
    expect((await check('')).score).toBe(0);
  });

  test('is what makes an error in the code cost, which is otherwise a warning', async () => {
    const report = await (await grader())(code({ extra: bad }));
    expect(report).toMatchObject({ status: 'passed', warnings: [expect.stringContaining('1 type error')] });
  });

  test('fails the tests that run and hold a type error, and no others', async () => {
    const runs = `describe('first', () => {
      test.each([1, 2])('keeps %i', (n) => { expectTypeOf(first([n])).toEqualTypeOf<number | undefined>(); });
      test('keeps nothing', () => expect(first([])).toBe(undefined));
      for (const n of [3]) test(\`gives \${n}\`, () => expect(first([n])).toBe(n));
      test('twice', () => expect(first([1])).toBe(1));
      test('twice', () => expect(first(['a'])?.length).toBe(1));
    });`;
    const check = await grader({ manifest, runs, types: '' });
    expect(failing(await check(code()))).toEqual([]);
    const report = await check(code({ first: WRONG.first }));
    expect(failing(report)).toEqual(['first']);
    expect(testsOf(report).map(({ status }) => status)).toEqual([
      'failed',
      'failed',
      'passed',
      'passed',
      'passed',
      'failed',
    ]);
  });
});

describe('check', () => {
  const problemsOf = async (parts) =>
    (await proveExercise(await course(parts), 'it', { runtimeFor: () => runtime, seeds: [1], lang: 'en' }))
      .problems;

  test('proves a sound type exercise', async () =>
    expect(await problemsOf({ manifest: 'typecheck: true' })).toEqual([]));

  test('cites the type suite when its test fails, though the suite that runs has the same title', async () => {
    const runs = `test('id', () => expect(first([1])).toBe(1));`;
    const problems = await problemsOf({ runs, solution: code({ Id: 'export type Id = string | null;' }) });
    expect(problems).toMatchObject([{ file: 'graders/it/grader.test-d.ts' }]);
  });

  test('refuses each assertion that cannot fail, by its line', async () => {
    const lines = {
      'expectTypeOf<string>().toBeString()': 'nothing of the learner',
      'expectTypeOf<Id>()': 'no matcher',
      'expectTypeOf<Id>().toBeString': 'not called',
      'expectTypeOf<Id>().toExtend<unknown>()': 'every type',
      'expectTypeOf<Id>().toEqualTypeOf<Id>()': 'with itself',
      'expectTypeOf(first).toEqualTypeOf<typeof first>()': 'with itself',
      'type t = Expect<Equal<Id, Id>>': 'with itself',
      'assertType<Id>(1 as any)': 'Remove the cast',
      'expectTypeOf(first([1]) as number).toBeNumber()': 'Remove the cast',
      'type t = Id extends string ? true : false': 'no error when it is false',
      'assertType(first)': 'names no type',
      'expect(first([1])).toBe(1)': 'never runs',
      'type t = Equal<Id, string>': 'no error when it is false',
    };
    const tests = Object.keys(lines).map((line, index) => `test('${index}', () => { ${line}; });\n`);
    expect(await problemsOf({ types: tests.join('') + SUITE })).toMatchObject(
      Object.values(lines).map((said, index) => ({
        line: index + 4,
        message: expect.stringContaining(said),
      })),
    );
  });

  test.each(['expectTypeOf<Id>().toBeString();', '// @ts-expect-error\nfirst(1);'])(
    'refuses %j in a suite that is never compiled',
    async (body) => {
      const [problem] = await problemsOf({
        types: '',
        runs: `test('id', () => {\n${body}\n});`,
      });
      expect(problem).toMatchObject({
        line: 5,
        message: expect.stringContaining('grader.test-d.ts, or set'),
      });
    },
  );
});

test('an exercise with no types to judge never starts the compiler', async () => {
  const execute = vi.spyOn(runtime.typeChecker, 'execute');
  const options = { runtimeFor: () => runtime, seeds: [1], lang: 'en' };
  expect((await proveExercise(await folderWith(SMALL_COURSE), 'sum', options)).problems).toEqual([]);
  expect(execute).not.toHaveBeenCalled();
});
