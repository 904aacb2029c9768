import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clock } from '../../lib/sim/clock.js';
import { createRandom } from '../../lib/sim/random.js';

const seeded = { seed: 7, numRuns: 200 };

test('actions run by time, ties in the order made, and cancelled ones never', () => {
  const plans = fc.array(fc.record({ time: fc.nat(20), cancelled: fc.boolean() }), { maxLength: 80 });
  fc.assert(
    fc.property(plans, (planned) => {
      const clock = new Clock();
      const ran = [];
      planned.forEach(({ time, cancelled }, index) => {
        const scheduled = clock.at(time, () => ran.push([clock.now, index]));
        if (cancelled) scheduled.action = undefined;
      });
      while (clock.advance());
      const kept = planned.flatMap(({ time, cancelled }, index) => (cancelled ? [] : [[time, index]]));
      expect(ran).toEqual(kept.sort(([a], [b]) => a - b));
    }),
    seeded,
  );
});

test('a random stream repeats, stays in range and shuffles without loss', () => {
  fc.assert(
    fc.property(fc.nat(), fc.string(), fc.array(fc.nat()), (seed, label, items) => {
      const [one, other] = [createRandom(seed, label), createRandom(seed, label)];
      expect(one.token()).toBe(other.token());
      expect([3, 4, 5]).toContain(one.integer(3, 5));
      expect(one.shuffle(items).sort()).toEqual([...items].sort());
    }),
    seeded,
  );
});

test('seeds and labels give different streams', () => {
  const tokens = [1, 2, 3].flatMap((seed) => ['a', 'b'].map((label) => createRandom(seed, label).token()));
  expect(new Set(tokens).size).toBe(6);
});
