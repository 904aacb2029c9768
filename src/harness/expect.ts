import {
  addCustomEqualityTesters,
  ASYMMETRIC_MATCHERS_OBJECT,
  chai,
  ChaiStyleAssertions,
  customMatchers,
  type ExpectStatic,
  getState,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from '@vitest/expect';
import { poll, type PollOptions } from './poll.js';
import { Snapshots } from './snapshots.js';
import { current, type Test } from './tasks.js';
import { refusingMissing, unsupported } from './unsupported.js';

for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, Snapshots, JestAsymmetricMatchers]) {
  chai.use(plugin);
}

/** Matchers that Vitest adds to those of its library. */
const MISSING_MATCHERS = ['toBeFasterThan', 'toBeSlowerThan', 'toHaveBeenExhausted'];

/** The global `expect`, or with `own` a test's, which keeps its own count while others run. */
export function createExpect(own?: Test): ExpectStatic {
  const assertionOn = (value: unknown, message?: string): Chai.Assertion => {
    const assertion = chai.expect(value, message);
    chai.util.flag(assertion, 'vitest-test', own ?? current.test);
    return assertion;
  };
  const count = (): void => void getState(expect).assertionCalls++;
  const counted = (value: unknown, message?: string): Chai.Assertion => (
    count(),
    assertionOn(value, message)
  );
  const expect = counted as unknown as ExpectStatic;

  Object.assign(expect, chai.expect, Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT), {
    assert: chai.assert,
    addEqualityTesters: addCustomEqualityTesters,
    addSnapshotSerializer: () => unsupported('expect.addSnapshotSerializer'),
    getState: () =>
      refusingMissing(getState(expect), 'expect.getState().', ['testPath', 'snapshotState', 'environment']),
    setState: (state: object) => setState(state, expect),
    extend: (matchers: object) =>
      Reflect.apply(Reflect.get(chai.expect, 'extend'), chai.expect, [expect, matchers]),
    unreachable: (message = '') =>
      chai.assert.fail(`expected ${message && `"${message}" `}not to be reached`),
    assertions: (expectedAssertionsNumber: number) => setState({ expectedAssertionsNumber }, expect),
    hasAssertions: () => setState({ isExpectingAssertions: true }, expect),
    soft(value: unknown, message?: string) {
      const assertion = counted(value, message);
      chai.util.flag(assertion, 'soft', true);
      return assertion;
    },
    poll: (read: () => unknown, options?: PollOptions) => (
      count(),
      poll(own ?? current.test, assertionOn, read, options)
    ),
  });
  startCounting(expect, own);
  return expect;
}

export function startCounting(expect: ExpectStatic, test: Test | undefined): void {
  const fresh = { assertionCalls: 0, expectedAssertionsNumber: null, isExpectingAssertions: false };
  setState({ ...fresh, currentTestName: test?.fullTestName }, expect);
}

export function checkCount(expect: ExpectStatic): void {
  const { assertionCalls: made, expectedAssertionsNumber, isExpectingAssertions } = getState(expect);
  const wanted = isExpectingAssertions && made === 0 ? 'some' : (expectedAssertionsNumber ?? made);
  if (wanted !== made)
    throw new chai.AssertionError(`expected ${wanted} assertions to be made, but got ${made}`);
}

export const expect = createExpect();
Reflect.set(globalThis, GLOBAL_EXPECT, expect);
expect.extend(customMatchers);
expect.extend(Object.fromEntries(MISSING_MATCHERS.map((name) => [name, () => unsupported(name)])));

export const { assert } = chai;
