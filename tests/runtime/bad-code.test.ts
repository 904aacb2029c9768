import { afterAll, describe, expect, test } from 'vitest';
import { createNodeRuntime } from '../../lib/runtimes/embedded/node.js';
import { EXHAUSTIVE } from '../support/sample.js';
import { BAD_CODE } from './bad-code';
import { SUBJECTS, gradeCode } from './subjects';

// A small budget reaches the same stops sooner. The benchmark runs these cases on the real one.
const SMALL_BUDGET = { steps: 0.3 };

const runtime = createNodeRuntime();
afterAll(() => runtime.dispose());

const IDS = Object.keys(SUBJECTS);

// The subjects take turns, and a plain suite hands the code no world to call. The benchmark gives each exercise every case.
function casesOf(id) {
  return Object.entries(BAD_CODE).filter(([, { body }], index) => {
    const able = IDS.filter((subject) => subject !== 'plain' || !body?.includes('CALL'));
    return EXHAUSTIVE ? able.includes(id) : able[index % able.length] === id;
  });
}

describe.each(IDS)('bad code in %s', (id) => {
  test.each(casesOf(id))('%s fails, with its cause', async (_, code) => {
    const only = SUBJECTS[id].criteria.slice(0, 2);
    const budget = code.says.test('endless loop') ? SMALL_BUDGET : {};
    const { criteria } = await gradeCode(runtime, id, code, { only, ...budget, ...code.budget });
    expect(criteria).toHaveLength(only.length);
    for (const criterion of criteria) {
      expect(criterion).toMatchObject({ status: 'failed', message: expect.stringMatching(code.says) });
      if (code.line) expect(criterion.location?.line).toBe(code.line);
    }
  });
});
