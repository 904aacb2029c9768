import { afterAll, expect, test } from 'vitest';
import { grade } from '../../lib/core/grade.js';
import { runSetupOf, play, playSmallest } from '../../lib/core/replay.js';
import { judgedRuns } from '../../lib/core/judged-runs.js';
import { loadExercise, readSolution } from '../../lib/course/exercises.js';
import { proveExercise } from '../../lib/course/prove.js';
import { createNodeRuntime } from '../../lib/runtimes/embedded/node.js';
import { createRandom, createUntidy } from '../../lib/sim/index.js';
import { folderWith } from '../support/command';

const runtime = createNodeRuntime();
afterAll(() => runtime.dispose());

const sendsAll = (body) => `export async function sendAll(count, send) { ${body} }`;
const RIGHT = sendsAll('for (let id = 0; id < count; id++) await send({ id });');
const UP_TO_NINE = RIGHT.replace('id < count', 'id < Math.min(count, 9)');
const trialsWith = (trial = '', definition = '') => `
import { loadFresh, mismatch, Trials } from 'ensayo/grader';
import { crashAt, misuse } from 'ensayo/sim';
export const trials = new Trials({
  async play(world, { count }) {
    const send = world.effect({ name: 'send', snapshot: true }, (letter) => {
      if (typeof letter !== 'object') throw misuse(new TypeError('send takes a letter'));
      return { duration: 10, apply() {} };
    });
    const load = () => loadFresh(() => import('../../exercises/post/solution/post'), 'sendAll');
    return { run: await world.run({ load, start: (sendAll) => sendAll(count, send) }) };
  },
  ${definition}
  criteria: {
    sends: {
      scenarios: [{ count: 9 }],
      check: ({ run }, { count }) => mismatch(new Set(run.answered.map(({ args }) => args[0].id)).size, count),
      ${trial}
    },
  },
});`;

async function course(changes = {}) {
  return folderWith({
    'exercises/post/exercise.yaml': 'title: Post\ncriteria: [{ id: sends }]',
    'exercises/post/starter/post.ts': sendsAll(''),
    'exercises/post/solution/post.ts': RIGHT,
    'graders/post/trials.ts': trialsWith(),
    'graders/post/grader.test.ts': `import { trials } from './trials';\ntrials.register();`,
    'graders/post/hidden.test.ts': `import { trials } from './trials';\ntrials.registerHidden({ sends: [{ count: 13 }] });`,
    ...changes,
  });
}

async function judge(exercise, files) {
  const grading = await grade(runtime, exercise, files, { lang: 'en' });
  const setup = runSetupOf(exercise, files);
  const [verdict] = judgedRuns(exercise, grading);
  return { ...grading.report.criteria[0], setup, ...(await playSmallest(runtime, setup, verdict)) };
}

async function judgePost(code, changes, options) {
  return judge(await loadExercise(await course(changes), 'post', options), { 'post.ts': code });
}
const withTrials = (...parts) => ({ 'graders/post/trials.ts': trialsWith(...parts) });

test("a grader with no world.ts has a timeline, and an author's own takes its place", async () => {
  const { status, replay } = await judgePost(RIGHT);
  expect([status, replay.trace.calls.length]).toEqual(['passed', 9]);
  const own = { 'graders/post/world.ts': `export function run() { throw new Error('mine'); }` };
  expect((await judgePost(RIGHT, own)).halted.values.error).toContain('mine');
});

test('misuse fails a run at its line, even if the code catches the error', async () => {
  const { message, replay } = await judgePost(RIGHT.replace('for', `await send(7).catch(() => {}); for`));
  expect(message).toBe(
    'The call `send(7)` does not have the arguments that `send` takes. See `post.ts`, line 1.',
  );
  expect(replay.trace.calls[replay.finding.call].location).toEqual({ file: 'post.ts', line: 1 });
});

test('a snapshot keeps an argument as it was at the call', async () => {
  const reuses = 'const letter = {}; for (letter.id = 0; letter.id < count; letter.id++) await send(letter);';
  expect((await judgePost(sendsAll(reuses))).status).toBe('passed');
});

test('the verdict is on the whole scenario, and the smallest form that fails is drawn', async () => {
  const smaller = 'smaller: () => [{ count: 2 }, { count: 3 }, { count: 4 }]';
  const { message, replay } = await judgePost(UP_TO_NINE.replace('9', '2'), withTrials(smaller));
  expect([message, replay.finding.values]).toEqual([
    'Expected `9` and got `2`.',
    { expected: '3', actual: '2' },
  ]);
});

test('a chosen crash is judged and shown, and the slider can take it away', async () => {
  const crashes = withTrials(`crashes: ({ run }) => crashAt(run, 'send', 'after', 2)`);
  const { status, replay, setup } = await judgePost(RIGHT, crashes);
  expect([status, replay.canCrash, replay.scenario.crash]).toEqual([
    'passed',
    true,
    { call: 2, at: 'after' },
  ]);
  const whole = await play(runtime, setup, { ...replay.scenario, crash: null });
  expect(whole.replay.trace.marks.map(({ kind }) => kind)).toEqual(['returned']);
  // With no call to crash at, the run with no crash is judged.
  expect((await judgePost(sendsAll(''), crashes)).status).toBe('failed');
});

test('a criterion that holds draws the scenario that is shown, whichever trial has it', async () => {
  const twoTrials = trialsWith()
    .replace('export const', 'const usual = { count: 4 }; export const')
    .replace('sends: {', 'sends: [{ scenarios: [usual, { count: 0 }], shown: usual, check() {} }, {')
    .replace(/\},\s*\},\s*\}\);$/, '}] } });');
  const { status, replay } = await judgePost(RIGHT, { 'graders/post/trials.ts': twoTrials });
  expect([status, replay.trace.calls.length]).toEqual(['passed', 4]);
});

test('a shown scenario that is not in its trial stops the suite', async () => {
  const exercise = await loadExercise(await course(withTrials('shown: { count: 9 }')), 'post');
  const { report } = await grade(runtime, exercise, { 'post.ts': RIGHT }, { lang: 'en' });
  expect(report.criteria[0].message).toContain('The "shown" of "sends" must be one of');
});

test('states are drawn from a traced run', async () => {
  const states = `states: {
    chart: { initial: 'idle', transitions: [['idle', 'SEND', 'sent']] },
    draw: (machine) => machine.step({ event: 'SEND', to: 'sent' }),
  },`;
  const { replay } = await judgePost(RIGHT, withTrials('', states));
  expect(replay.trace.machine.steps).toMatchObject([{ from: 'idle', to: 'sent' }]);
});

test('hidden scenarios catch what the visible ones miss, and no other run is shown for them', async () => {
  expect((await judgePost(UP_TO_NINE)).status).toBe('passed');
  const { message, replay, halted } = await judgePost(UP_TO_NINE, {}, { hidden: true });
  expect([message, replay, halted.hidden]).toEqual([
    'Hidden scenario 1. Expected `13` and got `9`.',
    undefined,
    true,
  ]);
});

test('hidden trials that list one scenario play it once', async () => {
  const hidden = `import { trials } from './trials';
    const seen = new Set();
    const check = (played) => (seen.add(played).size > 1 ? { key: 'Played again.' } : undefined);
    const scenarios = [{ count: 13 }];
    trials.registerHidden({ sends: { scenarios, check } });
    trials.registerHidden({ sends: { scenarios, check } });`;
  const { status } = await judgePost(RIGHT, { 'graders/post/hidden.test.ts': hidden }, { hidden: true });
  expect(status).toBe('passed');
});

test('nor is a passing run shown for a hidden test that names a visible scenario', async () => {
  const hidden = `import { test } from 'vitest';
    import { fail } from 'ensayo/grader';
    test('sends', () => fail({ key: 'No.', scenario: { criterion: 'sends', index: 0 } }));`;
  const { replay, halted } = await judgePost(
    RIGHT,
    { 'graders/post/hidden.test.ts': hidden },
    { hidden: true },
  );
  expect([replay, halted.key]).toEqual([undefined, 'No.']);
});

test('check cites the suite whose test fails, though only the hidden one spells out the criterion', async () => {
  const folder = await course({
    'graders/post/right/visible/post.ts': sendsAll(''),
    'graders/post/right/hidden/post.ts': UP_TO_NINE,
    'graders/post/wrong/uncaught/post.ts': RIGHT,
    'graders/post/wrong/uncaught/expect.yaml': 'fails: sends',
  });
  const { problems } = await proveExercise(folder, 'post', {
    runtimeFor: () => runtime,
    seeds: [1],
    lang: 'en',
  });
  const fileFor = (answer) => problems.find(({ message }) => message.includes(answer))?.file;
  expect(['right/visible', 'right/hidden', 'wrong/uncaught'].map(fileFor)).toEqual([
    'graders/post/grader.test.ts',
    'graders/post/hidden.test.ts',
    'graders/post/grader.test.ts',
  ]);
});

test('what is published has nothing of the hidden scenarios', async () => {
  const folder = await course();
  expect(JSON.stringify(await loadExercise(folder, 'post', { hidden: true }))).toContain('count: 13');
  expect(JSON.stringify(await loadExercise(folder, 'post'))).not.toMatch(/count: 13|hidden/i);
});

test('hidden scenarios for an unknown criterion stop the suite, and say which there are', async () => {
  const hidden = `import { trials } from './trials';\ntrials.registerHidden({ send: [{ count: 1 }] });`;
  const { message } = await judgePost(RIGHT, { 'graders/post/hidden.test.ts': hidden }, { hidden: true });
  expect(message).toContain('The criteria are sends.');
});

test('untidy data is the same in QuickJS and in V8', async () => {
  const drawAll = (untidy) => [
    ...['lookalikes', 'runTogether', 'runTogetherNumbers', 'withSeparators', 'errorLike', 'longText'].map(
      (name) => untidy[name](),
    ),
    untidy.nearMisses('approve'),
    untidy.twoFaults([{ code: 'A' }, { code: 'B' }], ['x', 'y', 'z']),
  ];
  const suite = `import { expect, test } from 'vitest';
    import { createRandom, createUntidy } from 'ensayo/sim';
    const inV8 = ${JSON.stringify(drawAll(createUntidy(createRandom(5))))};
    test('sends', () => expect((${drawAll})(createUntidy(createRandom(5)))).toEqual(inV8));`;
  const exercise = await loadExercise(await course({ 'graders/post/grader.test.ts': suite }), 'post');
  expect((await grade(runtime, exercise, { 'post.ts': RIGHT }, { lang: 'en' })).report.status).toBe('passed');
});

test('a prediction is drawn from its own run', async () => {
  const exercise = await loadExercise('.', 'migration-state');
  const files = await readSolution('.', exercise);
  const grading = await grade(runtime, exercise, files, { lang: 'en', only: ['checkpoint-place'] });
  const [verdict] = judgedRuns(exercise, grading);
  const { replay } = await playSmallest(runtime, runSetupOf(exercise, files), verdict);
  expect(replay.trace.marks.map(({ kind }) => kind)).toContain('crash');
});

test('code with a syntax error offers no run', async () => {
  const exercise = await loadExercise('.', 'image-pipeline');
  const grading = await grade(
    runtime,
    exercise,
    { 'pipeline.ts': "'open" },
    { lang: 'en', only: ['corrupt'] },
  );
  expect(grading.report.criteria[0].status).toBe('failed');
  expect(judgedRuns(exercise, grading)).toEqual([]);
});
