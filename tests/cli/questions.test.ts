import { describe, expect, test } from 'vitest';
import { folderWith, SMALL_COURSE } from '../support/command';
import { ensayoHere } from '../support/in-process';

const choices = (...ids) => ids.map((id) => ({ id, label: `<${id}>` }));
const ask = (id, kind, rest) => ({ id, kind, title: id, prompt: '?', ...rest });
const stored = (answers) => JSON.stringify({ formatVersion: 1, answers });

const QUESTIONS = [
  ask('sign', 'choose', { options: choices('plus', 'minus') }),
  ask('total', 'predict', { cases: choices('small'), quantities: choices('sum') }),
  ask('why', 'prose', { rubric: choices('clear', 'short') }),
];
const RIGHT = {
  sign: ['plus'],
  total: { case: 'small', values: { sum: 3 } },
  why: { text: 'So.', ticked: ['clear'] },
};
const manifest = (questions) =>
  JSON.stringify({
    title: 'Add',
    criteria: ['adds', 'sign', 'total', 'why'].map((id) => ({ id })),
    questions,
  });

const COURSE = {
  ...SMALL_COURSE,
  'exercises/sum/exercise.yaml': manifest(QUESTIONS),
  'exercises/sum/solution/answers.json': stored(RIGHT),
  'graders/sum/grader.test.ts': `import { answer } from 'ensayo/grader';
    import { expect, test } from 'vitest';
    test('adds', async () => expect((await import('../../exercises/sum/solution/sum')).sum(1, 2)).toBe(3));
    test('sign', async () => expect(await answer('sign')).toEqual(['plus']));
    test('total', async () => expect((await answer('total')).values.sum).toBe(3));`,
};

async function grade(answers, code = SMALL_COURSE['exercises/sum/solution/sum.ts']) {
  const cwd = await folderWith({ ...COURSE, 'work/sum.ts': code, 'work/Answers.JSON': answers });
  const report = JSON.parse((await ensayoHere(['grade', 'sum', 'work', '--json'], { cwd })).stdout);
  return { ...report, ...Object.fromEntries(report.criteria.map((criterion) => [criterion.id, criterion])) };
}

describe("any author's questions", () => {
  test('pass `check`', async () => {
    expect(await ensayoHere(['check'], { cwd: await folderWith(COURSE) })).toMatchObject({ code: 0 });
  });

  test('need a criterion each', async () => {
    const stray = { ...QUESTIONS[0], id: 'sing' };
    const cwd = await folderWith({ ...COURSE, 'exercises/sum/exercise.yaml': manifest([stray]) });
    expect((await ensayoHere(['check'], { cwd })).stdout).toContain(
      'the question "sing" needs the criterion',
    );
  });

  test('never score prose, nor wait for it', async () => {
    const passed = { status: 'passed', score: 3, maxScore: 3 };
    const why = { status: 'self', maxPoints: 0, message: expect.stringContaining('1 of 2') };
    expect(await grade(stored(RIGHT))).toMatchObject({ ...passed, why });
    expect(await grade(stored({ ...RIGHT, why: undefined }))).toMatchObject({
      ...passed,
      why: { status: 'unanswered' },
    });
  });

  test('are judged whatever the code does', async () => {
    expect(await grade(stored(RIGHT), 'while (true) {}')).toMatchObject({
      score: 2,
      adds: { status: 'failed' },
    });
  });

  test('may be typed by hand', async () => {
    const typed = { sign: ' Plus', total: { case: 'SMALL', values: { Sum: '3' } } };
    const text = `\uFEFF${JSON.stringify({ answers: typed }, undefined, '\t').replaceAll('\n', '\r\n')}`;
    expect(await grade(text)).toMatchObject({ status: 'passed' });
  });

  test.each([
    [undefined, 'unanswered', 'not answered'],
    [stored({ sign: [] }), 'unanswered', 'not answered'],
    [stored({ sign: ['minus'] }), 'failed', 'minus'],
    [stored({ sign: ['plus', 'minus'] }), 'failed', 'a single option'],
    [stored({ sign: ['times'] }), 'failed', 'plus, minus'],
    ['{ "answers": { "sign": ["plus"], } }', 'failed', 'valid JSON'],
    ['{ "formatVersion": 2, "answers": {} }', 'failed', 'formatVersion'],
  ])('%s is %s, and costs the code nothing', async (answers, status, words) => {
    const { sign, adds } = await grade(answers);
    expect(sign).toMatchObject({ status, message: expect.stringContaining(words) });
    expect(adds.status).toBe('passed');
  });
});

test('answers stored in format 1 still pass', async () => {
  const only = ['--only', 'flowchart,step-kinds,independence'];
  const { code, stdout } = await ensayoHere([
    'grade',
    'image-pipeline',
    'tests/fixtures/answers-v1',
    ...only,
  ]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('Passed: 4 of 4')]);
});
