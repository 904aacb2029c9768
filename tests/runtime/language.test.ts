import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { grade } from '../../lib/core/grade.js';
import { loadExercise, readSolution } from '../../lib/course/exercises.js';
import { complete } from '../../lib/runtimes/embedded/downloads.js';
import { compare } from '../../lib/runtimes/embedded/parts/collation.js';
import { LocalRuntimes } from '../../lib/runtimes/local.js';
import { ROOT } from '../support/command';

const runtimes = new LocalRuntimes(ROOT);
afterAll(() => runtimes.dispose());
const base = await loadExercise(`${ROOT}/tests/fixtures/suites/course`, 'plain', {
  runtime: runtimes.embedded,
});

/** Runs a file of the learner's, and gives what it printed and what was said of it. */
async function run(source, { runtime = runtimes.embedded, seed = 1, body = '' } = {}) {
  const suite = `import { expect, test, vi } from 'vitest';
    test('runs', async () => { const code = await import('../../exercises/plain/solution/main'); ${body} });`;
  const exercise = {
    ...base,
    main: 'main.ts',
    budget: { ...base.budget, seconds: 600 },
    criteria: [{ id: 'runs', title: 'runs', points: 1 }],
    grader: { ...base.grader, files: { [base.grader.suites[0]]: suite }, suites: [base.grader.suites[0]] },
  };
  const log = [];
  const onEvent = (event) => event.type === 'log' && log.push(event.line.text);
  const { report } = await grade(runtime, exercise, { 'main.ts': source }, { lang: 'en', seed, onEvent });
  return { log, ...report.criteria[0], warnings: report.warnings };
}

const EXPRESSIONS = String.raw`
new URL('../a b/ñ?x=1&y=é#z', 'HTTPS://user:pw@Mañana.example:443/one/two/')
new URL('nope')
[URL.canParse('a:b'), URL.parse('//x'), JSON.stringify(new URL('http://[::1]:80'))]
(() => { const url = new URL('http://a.example/?b=2'); url.searchParams.append('a', '1 +&'); url.searchParams.sort(); url.port = '81'; return url.href; })()
[...new URLSearchParams({ a: 1, b: 'x y' })].concat([new URLSearchParams('?a=1&a=2').getAll('a')])
(() => { class Link extends URL { name = 'x'; toString() { return this.host; } } return String(new Link('http://a.example')); })()
[crypto.randomUUID(), crypto.randomUUID(), crypto.getRandomValues(new Uint32Array(2)), Math.random()]
crypto.getRandomValues(new Float64Array(1))
[btoa('é'), atob('YQ=='), new TextDecoder().decode(new TextEncoder().encode('año 🙂'))]
atob('*')
new Headers([['B', ' 1 '], ['a', 2], ['b', '3']])
new Headers({ 'a b': '1' })
(() => { const all = new Headers(new Map([['Set-Cookie', 'a=1']])); all.append('set-cookie', 'b=2'); all.set('X', ''); return [[...all], all.getSetCookie(), all.get('x'), all.get('y'), all.has('X')]; })()
(async (reply) => [reply.status, reply.ok, reply.headers, await reply.clone().text(), reply.bodyUsed, await reply.json(), reply.bodyUsed])(Response.json({ a: 'é' }, { status: 404 }))
(async (reply) => [await reply.text(), await reply.text()])(new Response('once'))
(async (reply) => [await reply.text(), await reply.text(), reply.body, Object.keys(reply), String(reply)])(new Response())
new Response('', { status: 204 })
new Response(null, { status: 99 })
[Response.redirect('http://a.example', 301).headers, Response.error().status, new Response(new URLSearchParams('a=1')).headers]
new Response(ReadableStream.from([new Uint8Array([195]), new Uint8Array([169])])).text()
(async () => { for await (const chunk of new Response('hi').body) return chunk; })()
(async (one) => { const copy = one.clone(); const next = new Request(one, { method: 'put' }); return [one.url, one.method, one.bodyUsed, next.method, next.headers, await next.text(), await copy.text()]; })(new Request('http://a.example', { method: 'post', body: 'x' }))
new Request('/relative')
new Request('http://a.example', { body: 'x' })
(() => { const stop = new AbortController(); const { signal } = new Request('http://a.example', { signal: stop.signal }); stop.abort('why'); return signal.reason; })()
['Zoe', 'ana', 'Ángel', 'Ana', '_x', 'a b', '10', 'ñu', 'oso'].sort((a, b) => a.localeCompare(b))
[(a, b) => a[0] < b[0] ? -1 : 1, (a, b) => a[0] > b[0] ? 1 : -1, (a, b) => a < b ? -1 : 0, (a, b) => a > b, () => -1].flatMap((compare) => [3, 12, 150].map((length) => Array.from({ length }, (_, place) => 'bacab'[place % 5] + place).sort(compare).join('')).map((all) => [...all].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 99991, 0)).join())
(() => { const list = [3, 1, 2]; return [list.toSorted((a, b) => b - a), [...list], list.sort((a, b) => a - b) === list, list, [2, undefined, 1].sort((a, b) => a - b), [10, 9].sort()]; })()
[typeof Intl, typeof fetch, typeof Symbol.metadata]
[new Set([1]).union(new Set([2])), Object.groupBy([1], String), Iterator.from([1]).map(String).toArray(), RegExp.escape('.')]
`
  .trim()
  .split('\n');

const DECORATED = `const calls: string[] = [];
function logged<This>(method: (this: This, n: number) => number, { name, metadata }: ClassMethodDecoratorContext) {
  metadata[name] = true;
  return function (this: This, n: number) { calls.push(String(name)); return method.call(this, n); };
}
const doubled = () => ({ init: (value: number) => value * 2 });
const sealed = (_: unknown, context: ClassDecoratorContext) => context.addInitializer(() => void calls.push('class'));
@sealed
export class Account {
  @doubled accessor total = 2;
  note = \`two
lines\`;
  constructor(private readonly fee: number) {}
  @logged
  add(amount: number): number {
    if (amount < 0) throw new RangeError('negative');
    while (amount === 0) {}
    return (this.total += amount - this.fee);
  }
}
console.log(new Account(1).add(3), new Account(1).note, calls, { ...Account[Symbol.metadata] });
`;

test('web globals and decorators do in the sandbox what they do in Node', async () => {
  const lines = EXPRESSIONS.map(
    (code) => `try { console.log(await ${code}); } catch (error) { console.log(error.name); }`,
  );
  const body = `expect(new URL('http://a.example')).not.toEqual(new URL('http://b.example'));
    expect(new URL('http://a.example')).toEqual(new URL('http://a.example/'));
    expect(new URLSearchParams('a=1')).not.toEqual(new URLSearchParams('a=2'));
    expect(new Headers({ A: '1', b: '2' })).toStrictEqual(new Headers({ b: '2', a: '1' }));
    expect(new Headers({ a: '1' })).not.toEqual(new Headers({ a: '2' }));
    vi.spyOn(crypto, 'randomUUID').mockReturnValue('fixed');
    vi.stubGlobal('fetch', async () => Response.json(7));
    expect(await code.ask()).toEqual(['fixed', 7]);`;
  const source = `${DECORATED}${lines.join('\n')}
    export const ask = async () => [crypto.randomUUID(), await (await fetch('/')).json()];`;
  const [ours, node] = [await run(source, { body }), await run(source, { body, runtime: runtimes.vitest })];
  expect(node).toMatchObject({ status: 'passed', log: { length: EXPRESSIONS.length + 1 } });
  expect(ours).toEqual(node);
  expect(ours.log[0]).toBe('6 two\nlines ["class", "add"] { add: true }');
});

test('a namespace holds values, alone or merged with a class', async () => {
  const source = `namespace Units { export const km = 1000; }
    class Route {}
    namespace Route {
      export const long = () => 5 * Units.km;
    }
    console.log(Route.long());
    throw new Error('here');`;
  expect(await run(source)).toMatchObject({ log: ['5000'], location: { line: 7 } });
});

test('ids follow the seed', async () => {
  const id = async (seed) => (await run('console.log(crypto.randomUUID());', { seed })).log[0];
  expect(await id(1)).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  expect(await id(1)).toBe(await id(1));
  expect(await id(2)).not.toBe(await id(1));
});

test.each([
  [`${DECORATED}new Account(0).add(-1);`, /negative/, 16],
  [`${DECORATED}new Account(0).add(0);`, /endless loop/, 17],
  ['const one = () => {};\nclass A {\n  @one m() {}\n  n(@one x) {}\n}', /not before a parameter/, 4],
  ['\nnew Intl.NumberFormat();', /uses `Intl`, which this runtime does not have/, 2],
  ['await fetch("/");', /uses `fetch`/, 1],
  ['await crypto.subtle.digest();', /uses `crypto.subtle`/, 1],
  ['fetchh();', /threw `ReferenceError/, 1],
  ['URL.prototype.kept = 1;', /threw `TypeError/, 1],
])('a failure is named, with its line: %#', async (source, message, line) => {
  expect(await run(source)).toMatchObject({
    status: 'failed',
    message: expect.stringMatching(message),
    location: { line },
  });
});

test('a locale that is ignored brings one warning', async () => {
  const { warnings } = await run(`'a'.localeCompare('b');\nfor (const n of [1, 2]) n.toLocaleString('es');`);
  expect(JSON.stringify(warnings).match(/no `Intl`, so `\w+`/g)).toEqual(['no `Intl`, so `toLocaleString`']);
});

test("localeCompare has ICU's order, or warns that it may not", async () => {
  const ascii = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  const all = [...ascii, ...'\t\n¡¿«»£€áàăâǎåäőãȧçąāÁÉéñÑüǘ'];
  const icu = new Intl.Collator('en').compare;
  const ours = (a, b) => compare(a, b, () => expect.unreachable());
  expect(all.toSorted(ours)).toEqual(all.toSorted(icu));
  const text = fc.string({ unit: fc.constantFrom(...'aAáÁàä b-ñ'), maxLength: 3 });
  const agrees = fc.property(text, text, (a, b) => ours(a, b) === icu(a, b));
  fc.assert(agrees, { seed: 1, numRuns: 5000 });
  expect((await run(`'ß'.localeCompare('t');`)).warnings).toEqual([expect.stringContaining('localeCompare')]);
});

test('only what the code uses is loaded', async () => {
  const dependencies = { imports: ['zod'], bundle: 'packages' };
  const loaded = async (source) => {
    const { program, parts, packages } = await complete({ files: { 'a.ts': source }, dependencies });
    return [parts.length, packages !== undefined, program.files['a.ts'] !== source];
  };
  expect(
    await loaded('/** @param a URL, for zod */ interface Request {} const accessor = "a @b Response";'),
  ).toEqual([0, false, false]);
  expect(await loaded('globalThis["URL"]')).toEqual([1, false, false]);
  expect(await loaded('Response')).toEqual([3, false, false]);
  expect(await loaded('import "zod"')).toEqual([0, true, false]);
  expect(await loaded('namespace A { export type B = 1 }')).toEqual([0, false, false]);
  for (const words of ['`in module ${1}`', '`module ${1}`', '"namespace A {"', '/* module a { */ 1'])
    expect(await loaded(`const a = ${words}; const b = 2;`)).toEqual([0, false, false]);
  expect(await loaded('namespace A { export const b = /[}]/ }')).toEqual([0, false, true]);
  expect(await loaded('class A { accessor a = 1 }')).toEqual([0, false, true]);
});

test("a model's reply may be read with zod", async () => {
  const exercise = await loadExercise(ROOT, 'orchestrator', { runtime: runtimes.embedded });
  const solution = (await readSolution(ROOT, exercise))[exercise.main];
  const source = `import { z } from 'zod';\n${solution.replace(/JSON\.parse\((\w+)\)/, 'z.looseObject({}).parse($&)')}
    z.url().parse('https://a.example'); z.uuid().parse(crypto.randomUUID());`;
  expect(source).toContain('looseObject');
  const patient = { ...exercise, budget: { ...exercise.budget, seconds: 600 } };
  const options = { lang: 'en', only: ['valid-plans'] };
  const { report } = await grade(runtimes.embedded, patient, { [exercise.main]: source }, options);
  expect(report.criteria).toMatchObject([{ status: 'passed' }]);
});
