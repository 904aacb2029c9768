import type { Provided } from '../core/runtime.js';
import { describe, hook, test, testHook } from './declare.js';
import { assert, expect } from './expect.js';
import { refusingMissing, unsupported } from './unsupported.js';
import { createVi, type ViHost } from './vi.js';

export interface HarnessHost extends ViHost {
  inject(key: string): unknown;
}

/** Any chain of members and calls, which does nothing. It is no promise, so that a test may return it. */
const typeAssertion: object = new Proxy(() => undefined, {
  get: (_, key) => (key === 'then' ? undefined : typeAssertion),
  apply: () => typeAssertion,
});

/** What `import … from 'vitest'` gives inside a sandbox. */
export function createVitestModule(host: HarnessHost): object {
  const vi = createVi(host);
  const isTypechecked = (): unknown => (host.inject('ensayo') as Provided | undefined)?.typechecked;
  const members = {
    __esModule: true,
    describe,
    suite: describe,
    test,
    it: test,
    beforeAll: hook('beforeAll'),
    afterAll: hook('afterAll'),
    beforeEach: hook('beforeEach'),
    afterEach: hook('afterEach'),
    onTestFinished: testHook('onFinished'),
    onTestFailed: testHook('onFailed'),
    expect,
    assert,
    vi,
    vitest: vi,
    inject: host.inject,
    // Only the compiler can fail them, so without it they would pass whatever the code.
    get expectTypeOf() {
      return isTypechecked() ? typeAssertion : unsupported('expectTypeOf');
    },
    get assertType() {
      return isTypechecked() ? typeAssertion : unsupported('assertType');
    },
  };
  return refusingMissing(members, '');
}
