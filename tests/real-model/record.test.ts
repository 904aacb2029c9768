import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { notesOn } from '../../lib/components/real-model/notes.js';
import { readExercise, readSolution } from '../../lib/course/exercises.js';
import { record } from '../../lib/real-model/record.js';
import { readRecording, writeRecording } from '../../lib/real-model/recording.js';
import { modelCriteria, replayRecording } from '../../lib/real-model/replay.js';
import { createNodeRuntime } from '../../lib/runtimes/embedded/node.js';
import { apiError, chatServer, MODEL } from '../support/chat-server';
import { ROOT } from '../support/command';

const KEY = 'sk-test-Zq81xwPLm0aT5vYc3RkD7';
const runtime = createNodeRuntime();
afterAll(() => runtime.dispose());

/** Another author's exercise, with no Trials and nothing written for a real model. */
const WORLD = `import { createAgent, createStore, createToolModel, replayOf, World } from 'ensayo/sim';
import { loadFresh } from 'ensayo/grader';
export async function run(scenario) {
  const down = { code: 'DOWN', message: 'down' };
  const faults = [{ name: 'agent', ...down }, { name: 'flaky', times: 1, ...down }];
  const world = new World({ seed: 1, traced: true, faults });
  const plan = () => ({ duration: 30, apply: () => 'scripted' });
  const env = {
    agent: createAgent(world, {}),
    model: createToolModel(world, () => ({ answer: 'scripted' })),
    store: createStore(world).api,
    flaky: world.effect('flaky', plan),
    draw: world.effect({ name: 'draw', kind: 'agent' }, plan),
    kept: world.effect({ name: 'kept', kind: 'agent', real: false }, plan),
  };
  const load = () => loadFresh(() => import('../../exercises/sum/solution/sum'), 'sum');
  return replayOf(await world.run({ load, start: (sum) => sum(env) }), scenario);
}`;
const EMPTY = { exercise: 'sum', criterion: 'positive', seed: 1, exchanges: [] };

let exercise;
beforeAll(async () => {
  exercise = await readExercise(ROOT, 'gated-chain');
  exercise = {
    ...exercise,
    id: 'sum',
    readOnly: {},
    grader: { ...exercise.grader, world: 'graders/sum/world.ts', files: { 'graders/sum/world.ts': WORLD } },
  };
});

const performing = (body) => ({
  runtime,
  exercise,
  files: {
    'sum.ts': `export async function sum(env) {
      const ask = (prompt) => env.agent({ task: 't', prompt });
      const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      ${body}
    }`,
  },
});
const promptOf = ({ messages }) => messages[0].content.replace('Task: t\n\n', '');
const upper = (body) => promptOf(body).toUpperCase();
const returned = ({ replay }) => replay.trace.marks.find(({ kind }) => kind === 'returned')?.detail;
const said = (recorded) =>
  notesOn(recorded, exercise, 'en')
    .map(({ text, quote = '' }) => `${text} ${quote}`)
    .join('\n');

async function recorded(body, script = upper, { from = EMPTY, key, ...options } = {}) {
  const server = await chatServer(script);
  onTestFinished(server.close);
  const endpoint = { url: server.url, model: MODEL, key };
  const result = await record(performing(body), from, { endpoint, maxCalls: 10, ...options });
  return { ...result, server, prompts: server.bodies.map(promptOf) };
}

describe('a run against a model', () => {
  test('takes only the model’s calls, once each, and draws their tokens and durations', async () => {
    const { run, recording, prompts } = await recorded(`
      const first = await ask('a');
      const { content } = await env.model({ messages: [{ role: 'user', content: first + 'b' }] });
      console.log('once');
      return [content, await env.draw(1), await env.kept({ task: 't', prompt: 'c' }), await env.flaky().catch((e) => e.code)].join();`);
    expect(returned(run)).toBe('"AB,scripted,scripted,DOWN"');
    expect(prompts).toEqual(['a', 'Ab']);
    expect(run.summary.scripted).toEqual(['draw', 'kept']);
    expect(run.log).toEqual([{ level: 'log', text: 'once' }]);
    expect(
      run.replay.trace.calls
        .slice(0, 2)
        .map(({ start, end, tokens, location }) => [end - start, tokens, location.file]),
    ).toEqual(recording.exchanges.map(({ ms }) => [ms, { input: 10, output: 7 }, 'sum.ts']));
  });

  test('overlaps at the server what overlaps in the code, and keeps equal requests apart', async () => {
    const { promise: allCame, resolve } = Promise.withResolvers();
    const { run } = await recorded(
      `return new Set(await Promise.all([ask('a'), ask('a'), sleep(5).then(() => ask('a'))])).size;`,
      (_, index) => (index === 2 && resolve(), allCame.then(() => `reply ${index}`)),
    );
    expect(returned(run)).toBe('3');
  });

  test('does not pay for a fallback that the reply makes needless', async () => {
    const { prompts } = await recorded(
      `const timer = setTimeout(() => ask('fallback'), 1999); await ask('a'); clearTimeout(timer);`,
    );
    expect(prompts).toEqual(['a']);
  });

  test('hands a rate limit to the code, and really waits as the code does', async () => {
    const times = [];
    const limited = apiError(429, 'rate_limit_error', 'rate_limit_exceeded', 'Slow down', {
      'retry-after-ms': '300',
    });
    const { run } = await recorded(
      `return ask('a').catch((error) => sleep(error.retryAfter).then(() => ask(error.code)));`,
      (body, index) => (times.push(performance.now()), index === 0 ? limited : upper(body)),
    );
    expect(returned(run)).toBe('"RATE_LIMITED"');
    // A lower bound, which a slow machine cannot break.
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(300);
  });

  test('stops at the cap, and goes on later from what it has', async () => {
    const code = `return (await Promise.all([...'abcde'].map(ask))).join('');`;
    const first = await recorded(code, upper, { maxCalls: 3 });
    expect(first.stop).toEqual({ why: 'cap', calls: 3 });
    expect(first.prompts.sort()).toEqual(['a', 'b', 'c']);
    const second = await recorded(code, upper, { from: first.recording, maxCalls: 2 });
    expect([second.stop, second.prompts.sort(), returned(second.run)]).toEqual([
      undefined,
      ['d', 'e'],
      '"ABCDE"',
    ]);
  });

  test('sends nothing more once the quota is spent, however the code retries', async () => {
    const spent = apiError(429, 'insufficient_quota', 'insufficient_quota', 'No credit');
    const result = await recorded(`for (;;) await ask('a').catch(() => {});`, (_, index) =>
      index < 1 ? 'A' : spent,
    );
    expect([result.prompts.length, result.recording.exchanges.length]).toEqual([2, 1]);
    expect(said(result)).toMatch(/out of credit.*No credit/);
  });

  test('can be cancelled, which closes the connection and keeps what had come', async () => {
    const controller = new AbortController();
    const { promise: closed, resolve } = Promise.withResolvers();
    const { stop, run, recording, prompts } = await recorded(
      `await ask('a'); await ask('b'); await ask('c');`,
      (_, index, response) =>
        index === 0 ? 'A' : new Promise(() => (response.on('close', resolve), controller.abort())),
      { signal: controller.signal },
    );
    await closed;
    expect([stop.why, prompts, recording.exchanges.length]).toEqual(['cancelled', ['a', 'b'], 1]);
    expect(run.replay.trace.calls.map(({ status }) => status)).toEqual(['ok', 'pending']);
  });

  test.each([
    ['largeRequest', `await ask('x'.repeat(200_000));`],
    ['keyInCode', `console.log('${KEY}'); await ask('a');`],
    ['keyInCode', `await ask('${KEY.slice(0, 9)}' + '${KEY.slice(9)}');`],
  ])('sends nothing in case of %s', async (why, code) => {
    const { stop, server } = await recorded(code, upper, { key: KEY });
    expect([stop.why, server.seen]).toEqual([why, []]);
  });

  test('keeps what was paid for when the code then runs away', async () => {
    const result = await recorded(`await ask('a'); for (;;);`);
    expect([result.run.halted.key, result.recording.exchanges.length]).toEqual([
      expect.stringContaining('endless'),
      1,
    ]);
  });
});

describe('a replay', () => {
  const exchange = (prompt, content) => ({
    ...{ model: MODEL, ms: 500, reply: { content, toolCalls: [] } },
    request: { tools: [], messages: [{ content: `Task: t\n\n${prompt}`, role: 'user' }] },
  });
  const recording = { ...EMPTY, exchanges: [exchange('a', 'A'), exchange('b', 'B')] };
  const DURABLE = `const a = (await env.store.get('a')) ?? (await ask('a'));
    await env.store.set('a', a);
    return a + (await ask('b').catch((error) => (error.retryable ? ask('b') : ask('other'))));`;
  const replay = async (...injectedFailures) => ({
    recording,
    run: await replayRecording(performing(DURABLE), recording, injectedFailures),
  });

  test('with a crash shows what is paid for twice', async () => {
    const early = await replay({ name: 'agent', nth: 1, kind: 'after' });
    expect([returned(early.run), early.run.summary.reused]).toEqual(['"AB"', 1]);
    expect(said(early)).toContain('1 call repeated a request');
    const late = await replay({ name: 'store.set', nth: 1, kind: 'after' });
    expect(late.run.replay.trace.marks.map(({ kind }) => kind)).toEqual(['crash', 'restart', 'returned']);
    expect(late.run.summary.reused).toBe(0);
  });

  test('with a fault leaves the recorded reply for the retry', async () => {
    const { run } = await replay({ name: 'agent', nth: 2, kind: 'transient' });
    expect([returned(run), run.summary.reused]).toEqual(['"AB"', 0]);
    expect(run.replay.trace.calls.slice(-2).map(({ status }) => status)).toEqual(['failed', 'ok']);
  });

  test('says what was not recorded, and which mishap never happened', async () => {
    expect(said(await replay({ name: 'agent', nth: 2, kind: 'permanent' }))).toMatch(
      /agent#3 .* not recorded[^]*other/,
    );
    expect(said(await replay({ name: 'agnet', nth: 1, kind: 'hang' }))).toMatch(
      /agnet#1.*never made.*agent ×2/,
    );
  });
});

describe('a recording', () => {
  const FIXTURE = readFileSync(`${ROOT}/tests/fixtures/recording-v1.json`, 'utf8');
  const read = (text) => readRecording(text, 'tool-loop', ['finishes']);

  test('reads alike however it was saved', () => {
    const { recording } = read(FIXTURE);
    expect(recording.exchanges.map(({ tokens }) => tokens.input)).toEqual([20, 40, 60, 80]);
    for (const text of [`\uFEFF${FIXTURE.replaceAll('\n', '\r\n')}`, writeRecording(recording)])
      expect(read(text)).toEqual({ recording });
  });

  test.each([
    [{ problem: 'foreign' }, '"ensayo-recording"', '"ensayo-work"'],
    [{ problem: 'newer' }, '"formatVersion": 1', '"formatVersion": 2'],
    [{ problem: 'otherExercise', exercise: 'vote' }, 'tool-loop', 'vote'],
    [{ problem: 'otherCriterion', criterion: 'gone' }, 'finishes', 'gone'],
    [{ problem: 'damaged', where: 'exchanges.0.ms' }, '"ms": ', '"ms": -'],
  ])('is refused as %j', (problem, old, changed) =>
    expect(read(FIXTURE.replace(old, changed))).toEqual(problem),
  );

  test('that is cut anywhere is refused', () => {
    const length = fc.nat(FIXTURE.trimEnd().length - 1);
    fc.assert(
      fc.property(length, (end) => 'problem' in read(FIXTURE.slice(0, end))),
      { seed: 1 },
    );
  });
});

describe('the course', () => {
  const solutionOf = async (id) => {
    const exercise = await readExercise(ROOT, id);
    return { runtime, exercise, files: await readSolution(ROOT, exercise) };
  };

  test('offers nothing where the solution calls no model', async () => {
    expect(await modelCriteria(await solutionOf('worker-pool'))).toEqual([]);
    expect(await modelCriteria(performing('await env.draw(1);'))).toEqual([]);
    expect(await modelCriteria(performing(`await ask('a');`))).toContain('gate');
  });

  const usesATool = ({ messages, tools }) => {
    if (messages.at(-1).role === 'tool') return `Saw ${messages.at(-1).content}`;
    if (/You are the (?!supervisor)/.test(messages[0].content)) return 'the notes';
    const { name, parameters } = tools.at(-1).function;
    return {
      calls: [[name, JSON.stringify(Object.fromEntries(parameters.required.map((key) => [key, 'new'])))]],
    };
  };
  const plans = ({ messages: [{ content }] }) => {
    if (content.startsWith('Task: plan')) return '{"tasks":[{"id":"own","instruction":"Count.","needs":[]}]}';
    return content.startsWith('Task: own') ? 'forty-two' : `Saw ${/forty-two/.exec(content)}`;
  };
  test.each([
    ['stop-properly', 'budget', usesATool, 'Saw written'],
    ['supervisor', 'delegates', usesATool, 'Saw the notes'],
    [
      'structured-output',
      'describes',
      (_, index) => (index === 0 ? '{}' : { finish: 'length' }),
      'truncated',
    ],
    ['orchestrator', 'valid-plans', plans, 'Saw forty-two'],
  ])('lets a model leave the script of %s', async (id, criterion, script, answer) => {
    const server = await chatServer(script);
    onTestFinished(server.close);
    const solution = await solutionOf(id);
    const options = { endpoint: { url: server.url, model: MODEL }, maxCalls: 5 };
    const { run } = await record(solution, { ...EMPTY, criterion }, options);
    expect(returned(run)).toContain(answer);
  });
});
