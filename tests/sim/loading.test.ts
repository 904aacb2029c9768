// Under real Vitest and on Node a module takes real time to load, and in the sandbox it takes none.
import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { World as NodeWorld } from '../../lib/node-sim/index.js';
import { World as GradersWorld } from '../../lib/sim/index.js';

const realWait = () => readFile(import.meta.filename);

describe.each([
  ['a grader', GradersWorld],
  ['Node', NodeWorld],
])('the world of %s', (_, World) => {
  test('holds its events while the code loads, in each life', async () => {
    const world = new World({ seed: 1, crash: { call: 0, at: 'after' } });
    const step = world.effect('step', () => ({ duration: 10, apply() {} }));
    const [starts, events] = [[], []];
    world.at(3000, 'reply', () => events.push(world.now));
    await world.run({
      load: realWait,
      async start() {
        starts.push(world.now);
        await step();
        await new Promise((resolve) => setTimeout(resolve, 5000));
      },
    });
    expect([starts, events]).toEqual([[0, 210], [3000]]);
  });

  test.each(['a call', 'a timer'])('lets time pass for %s that the code awaits as it loads', async (kind) => {
    const world = new World({ seed: 1 });
    const step = world.effect('step', () => ({ duration: 10, apply() {} }));
    const run = await world.run({
      async load() {
        await realWait();
        await (kind === 'a call' ? step() : new Promise((resolve) => setTimeout(resolve, 10)));
      },
      start: () => world.now,
    });
    expect(run.ending).toMatchObject({ status: 'returned', value: 10 });
  });
});
