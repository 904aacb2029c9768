import { expect, test } from 'vitest';
import { callName } from '../../lib/components/timeline/events.js';

test.each([
  ['a.jpg', 'model(a.jpg)'],
  ['', 'model(12)'],
  ['model', 'model(12)'],
])('a call in the lane "%s" is named %s', (lane, name) => {
  expect(callName({ name: 'model', lane, args: ['12'] })).toBe(name);
});
