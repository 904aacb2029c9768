import { expect, test } from 'vitest';
import { Trials } from '../../lib/grader/index.js';
import { createStore } from '../../lib/sim/index.js';

const SCENARIO = { keys: ['a', 'b'] };
const wroteTwice = ({ run }) => (run.answered.length > 3 ? { key: 'twice' } : undefined);

function countedTrials(shareCrashes) {
  const count = { plays: 0 };
  const trials = new Trials({
    shareCrashes,
    async play(world, { keys }) {
      count.plays++;
      const { api } = createStore(world);
      async function start() {
        for (const key of [...keys, 'done']) await api.set(key, world.random('value').token());
      }
      return { run: await world.run({ load: () => undefined, start }) };
    },
    criteria: {
      ends: { scenarios: [SCENARIO], check: () => undefined, crashes: 'once' },
      once: { scenarios: [SCENARIO], check: wroteTwice, crashes: 'once' },
    },
  });
  return { trials, count };
}

test('a shared sweep is played once, and finds what a sweep of its own finds', async () => {
  const results = [];
  for (const share of [false, true]) {
    const { trials, count } = countedTrials(share);
    expect(await trials.findFault('ends', 1)).toBeUndefined();
    expect(count.plays).toBe(5);
    results.push({ finding: await trials.findFault('once', 1), replayed: count.plays - 5 });
  }
  expect(results.map(({ replayed }) => replayed)).toEqual([3, 0]);
  expect(results[0].finding.scenario.crash).toEqual({ call: 1, at: 'after' });
  expect(results[1].finding).toEqual(results[0].finding);
});

test('another seed, and a run that is drawn, share nothing', async () => {
  const { trials, count } = countedTrials(true);
  await trials.findFault('ends', 1);
  await trials.findFault('ends', 2);
  expect(count.plays).toBe(10);
  const { trace } = await trials.replay({ criterion: 'ends', seed: 2, crash: { call: 0, at: 'after' } });
  expect(trace.marks.map(({ kind }) => kind)).toContain('crash');
});
