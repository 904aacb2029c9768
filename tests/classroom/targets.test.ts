import { expect, test } from 'vitest';
import { targetOf } from '../../lib/classroom/attempts/target.js';
import { readTargets } from '../../lib/cli/batch/targets.js';
import { readExercise } from '../../lib/course/exercises.js';
import { folderWith } from '../support/command';
import { batch, COURSE, FULL, under } from './class';

const ONLY_HIDDEN_TYPES = { 'graders/words/hidden.test-d.ts': 'export type Cases = [];\n' };

test.for([
  ['plain tests', {}, false],
  ['only hidden tests of types', ONLY_HIDDEN_TYPES, true],
])('answers are recognised by the exercise that they are graded on, with %s', async ([, files, typed]) => {
  const course = await folderWith({ ...COURSE, ...files });
  const { asked, ...graded } = targetOf(await readExercise(course, 'words', { hidden: true }));
  expect({ asked, typed: graded.typed }).toEqual({ asked: [], typed });
  expect((await readTargets(course, ['words'], ['words'])).targets).toEqual([graded]);
});

test('a broken grader stops the batch only if its exercise is to be graded', async () => {
  const course = { ...COURSE, 'graders/sum/grader.test.ts': "import './absent';\n" };
  expect((await batch(under('ana/', FULL), { course })).marks).toEqual({ ana: 10 });
  const named = await batch(under('ana/', FULL), { course, args: ['--exercise', 'words,sum'] });
  expect(named).toMatchObject({ code: 2, stderr: expect.stringContaining('./absent') });
});
