import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainId, recordedVariant, variantFor, writeChoice } from '../../lib/core/variants.js';
import { readExercise } from '../../lib/course/exercises.js';
import { readFolder } from '../../lib/course/folder.js';
import { missingTranslations } from '../../lib/course/translation-problems.js';
import { firstVariant } from '../../lib/grader/first-variant.js';
import { folderWith } from '../support/command';
import { ensayoHere } from '../support/in-process';
import { batch, canvasSheet, exported } from './class';

const FIXTURE = 'tests/fixtures/variants-v1';
const MANIFEST = 'exercises/discount/exercise.yaml';
const COURSE = {
  ...(await readFolder(`${FIXTURE}/course`)),
  'course.yaml': 'id: packaged\ntitle: Demo\nlanguages: [en]\n',
};
const { variants } = await readExercise(`${FIXTURE}/course`, 'discount');
const PLACE = { course: 'packaged', exercise: 'discount' };

const edited = (from, to) => {
  expect(COURSE[MANIFEST]).toContain(from);
  return { ...COURSE, [MANIFEST]: COURSE[MANIFEST].replace(from, to) };
};
const choice = (id, name = variantFor(variants, PLACE, id).name) =>
  writeChoice(
    id,
    variants.find((each) => each.name === name),
  );
const code = (percent) => `export const pay = (price: number) => price * ${1 - percent / 100};\n`;
/** An export with all that is right for this discount. */
const work = (percent, record) => {
  const total = { case: 'number', values: { price: 200 - 2 * percent } };
  const answers = JSON.stringify({ answers: { half: [percent > 50 ? 'yes' : 'no'], total } });
  const files = { 'main.ts': code(percent), 'answers.json': answers, 'variant.json': record };
  return exported('', { discount: files }, { course: 'packaged' });
};

test('a stored choice still opens, and ids still lead where they did', () => {
  const stored = readFileSync(`${FIXTURE}/variant.json`, 'utf8');
  expect(recordedVariant({ 'variant.json': stored }, variants)).toMatchObject({
    student: '31',
    variant: { name: 'books' },
  });
  expect(['31', '32', '34'].map((id) => variantFor(variants, PLACE, id).name)).toEqual([
    'books',
    'shoes',
    'coats',
  ]);
  expect(recordedVariant({ 'variant.json': stored.replace('1,', '2,') }, variants).problem).toBe(
    'unreadable',
  );
});

test('an id is the same however it is typed, and a class is spread over the variants', () => {
  expect([' Ána.Ruiz@uni.example ', '0012.345-K', '３１', '0'].map(plainId)).toEqual([
    'anaruiz',
    '12345k',
    '31',
    '0',
  ]);
  const ids = Array.from({ length: 900 }, (_, index) => String(2_027_000 + index));
  for (const variant of variants)
    expect(ids.filter((id) => variantFor(variants, PLACE, id) === variant).length).toBeGreaterThan(260);
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.json(), (id, json) => {
      const variant = variantFor(variants, PLACE, id);
      expect(variantFor(variants.toReversed(), PLACE, id)).toBe(variant);
      expect(recordedVariant({ 'variant.json': writeChoice(id, variant) }, variants)).toEqual({
        student: id,
        variant,
      });
      for (const text of [id, json])
        expect(recordedVariant({ 'variant.json': text }, variants).problem).toBeDefined();
    }),
    { seed: 1 },
  );
});

test('values reach the texts of each language and the key, and plain Vitest gets the first', async () => {
  const course = await folderWith(COURSE);
  const { task, questions, criteria } = await readExercise(course, 'discount', { variant: 'coats' });
  expect(task.es).toContain('rebaja los abrigos un **60 %**');
  expect(criteria[0].hints[0].en).toBe('Take 60 hundredths off.');
  expect(questions.map(({ answer }) => answer)).toEqual(['yes', { case: 'number', values: { price: 80 } }]);
  expect(firstVariant(`${course}/graders/discount/grader.test.ts`).percent).toBe(10);
});

test.each([
  ['percent: 25, ', '', 'variants.shoes: lacks "percent"'],
  ['**{percent}%**', '**{percnt}%**', 'the variants have no "percnt". Did you mean "percent"?'],
  ["answer: '{half}'", 'answer: {half}', "put the placeholder in quotes: '{half}'."],
  ['en: A discount', "en: 'On {goods}'", 'title.en is the same for the whole class'],
])('a manifest with %j changed to %j is refused', async (from, to, message) => {
  await expect(readExercise(await folderWith(edited(from, to)), 'discount')).rejects.toThrow(message);
});

test('check proves every variant, and names those that fail', async () => {
  const check = async (files) =>
    (await ensayoHere(['check', 'discount', '--seeds', '1'], { cwd: await folderWith(files) })).stdout;
  expect(await check(COURSE)).toContain('On each of its 3 variants.');
  const lacking = await folderWith(edited('en: shoes, es: zapatos', 'en: shoes'));
  expect(await missingTranslations(lacking, MANIFEST, ['es'])).toMatchObject([
    { message: expect.stringContaining('variants.shoes.goods') },
  ]);
  const broken = await check({
    ...edited("half: 'yes'", "half: 'maybe'"),
    'exercises/discount/solution/main.ts': COURSE['exercises/discount/solution/main.ts'].replace(
      '/* {percent} */',
      '',
    ),
  });
  expect(broken).toMatch(/variant shoes: exercises\/discount\/solution: "pays"/);
  expect(broken).toContain('variant coats: "maybe" is not one of the choices of "half"');
  expect(broken).not.toContain('books');
});

test('grade uses the variant that the work records, and never guesses one', async () => {
  const cwd = await folderWith({ ...COURSE, 'work.json': work(60, choice('34')), 'mine.ts': code(25) });
  const grade = (...args) => ensayoHere(['grade', 'discount', '--json', ...args], { cwd });
  expect(JSON.parse((await grade('work.json')).stdout)).toMatchObject({ score: 3, variant: 'coats' });
  expect(await grade('mine.ts')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('books, shoes, coats'),
  });
  expect(JSON.parse((await grade('mine.ts', '--variant', 'shoes')).stdout).score).toBe(1);
  expect((await ensayoHere(['export', 'gradescope', 'discount'], { cwd })).stderr).toContain('has variants');
});

test('batch grades what each student saw, and withholds where that is not sure', async () => {
  const login = [...'abcdefgh'].find((id) => variantFor(variants, PLACE, id).name === 'coats');
  const files = {
    'ana_31_1_work.json': work(10, choice('31')),
    'bea_32_2_work.json': work(25, choice('032')),
    'cai_34_3_work.json': work(25, choice('34')),
    'dan_1_4_work.json': work(25, choice('32')),
    'eva_2_5_main.ts': code(25),
    'fay_3_6_work.json': work(10, choice('3', 'books')),
    'gus_4_7_work.json': work(10, writeChoice('4', { name: 'books', shown: 'earlier' })),
    'hal_5_8_work.json': work(60, choice(`${login.toUpperCase()}@uni.example`)),
  };
  const rows = Object.keys(files).map((name) => name.split('_').slice(0, 2));
  const sheet = canvasSheet(...rows.slice(0, -1), ['hal', 5, '', login]);
  const run = await batch(files, { course: COURSE, sheet });
  expect(run.marks).toEqual({
    31: 3,
    32: 3,
    34: 0,
    5: 3,
    1: 'withheld',
    2: 'withheld',
    3: 'withheld',
    4: 'withheld',
  });
  for (const reason of [
    '“32”, which is not that of dan',
    'does not say which',
    'not that of the id “3”',
    'is gone',
  ])
    expect(run.stdout).toContain(reason);

  await run.add('decisions.csv', 'eva_2_5_main.ts,variant,discount/shoes');
  const settled = await run.settle(/dan_1_4_work.json,variant,.*/);
  expect(settled.marks).toMatchObject({ 1: 3, 2: 1, 3: 'withheld', 4: 'withheld' });
});

test('a team’s work waits for one decision, and whoever marks by hand reads each variant’s question', async () => {
  const course = edited(
    'questions:\n',
    '  - { id: why, points: 2 }\nquestions:\n  - { id: why, kind: prose, title: Why, prompt: "Why {percent}?" }\n',
  );
  const essay = work(25, choice('32')).replace('{\\"half', '{\\"why\\":{\\"text\\":\\"So.\\"},\\"half');
  const first = await batch({ 'ana_32_1_work.json': essay }, { course });
  await first.add('decisions.csv', 'ana_32_1_work.json,student,32', 'ana_32_1_work.json,student,34');
  const team = await first.again();
  expect(team.stdout).toContain('it is a team’s');
  const settled = await team.settle(/ana_32_1_work.json,variant,.*/);
  expect(settled.stdout).not.toContain('it is a team’s');
  expect((await settled.text('marking.html')).match(/Why \d+\?/g)).toEqual(['Why 25?', 'Why 25?']);
});
