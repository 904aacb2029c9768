// Nobody stops a batch, or moves another student's mark.
import { writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { ConfinedReader } from '../../lib/classroom/attempts/reader.js';
import { takeLock } from '../../lib/cli/batch/lock.js';
import { readExercise } from '../../lib/course/exercises.js';
import { folderWith } from '../support/command';
import { EXHAUSTIVE } from '../support/sample.js';
import { batch, canvasSheet, COURSE, exported, FULL, RIGHT, under, WRONG, zip } from './class';

test('text that would take a parser years, or all the memory, costs only its own student', async () => {
  const arrows = `${RIGHT}const f = ${'(a = '.repeat(40)}1${')'.repeat(40)};`;
  const { marks } = await batch({
    'arrows/mine.ts': arrows,
    'blank/a.json': exported('', { words: { 'words.ts': '\n'.repeat(15_000_000) + RIGHT } }),
    'sound/words.ts': RIGHT,
  });
  expect(marks).toEqual({ arrows: 0, blank: 'withheld', sound: 6 });
});

test('a reader that runs out of memory withholds that student, and reads the next', async () => {
  const targets = [await readExercise(await folderWith(COURSE), 'words', { withoutBundle: true })];
  const options = {
    targets,
    soleTarget: true,
    others: [],
    neighbours: [],
    courseId: 'demo',
    lang: 'en',
  };
  const reader = new ConfinedReader(options, { readingSeconds: 100, readingMegabytes: 48 });
  onTestFinished(() => reader.dispose());
  const read = (name, kind, text) =>
    reader.read([{ path: name, entry: name, folders: [], name, kind, bytes: Buffer.from(text) }]);
  const heavy = await read('a.json', 'data', `{"format":"ensayo-work","x":[${'[[]],'.repeat(3_000_000)}0]}`);
  expect(heavy).toMatchObject({ answers: [], doubts: [{ reason: expect.stringContaining('48 MB') }] });
  expect((await read('words.ts', 'code', RIGHT)).answers).toMatchObject([{ files: { 'words.ts': RIGHT } }]);
});

test('a second batch with the same --out stops, and one that died leaves no obstacle', async () => {
  const first = await batch({ 'ana/words.ts': RIGHT });
  const lock = path.join(first.cwd, 'out/.ensayo-batch/lock');
  const release = await takeLock(lock);
  expect(await first.again()).toMatchObject({ code: 2, stderr: expect.stringContaining('Another batch') });
  await release();
  await writeFile(lock, `${2 ** 30}\n${hostname()}`);
  expect((await first.again()).marks).toEqual({ ana: 6 });
});

const NAMES = ['Ana García', 'Ana Gil', 'Luis Mar', 'Eva Sol'];
const LAYOUTS = {
  plain: (name) => `${name}/`,
  canvas: (name, id) => `${name.toLowerCase().split(' ').reverse().join('')}_${id}_${id}0_`,
  moodle: (name, id) => `${name}_${id}_assignsubmission_file/`,
  blackboard: (_, id) => `Week 1_u${id}_attempt_2026-10-01-12-30-45_`,
  brightspace: (name, id) => `${id}-77 - ${name} - Oct 1, 2026 100 PM/`,
};
const WORK = [
  FULL,
  { 'words.ts': WRONG },
  { 'mine.ts': RIGHT },
  { 'work.zip': zip(FULL) },
  { 'a.json': exported('') },
];
/** What one more student may hand in, to the harm of the others. */
const INTRUSIONS = [
  ...WORK,
  ...NAMES.map((name) => ({ 'a.json': exported(name, { words: { 'words.ts': WRONG } }) })),
  { 'a.json': exported('', { words: FULL, sum: { 'sum.ts': '// later' } }) },
  { 'work.rar': 'Rar!' },
  { 'Ana García_1_assignsubmission_file_words.ts': WRONG },
  { 'work.zip': zip({ 'garcíaana_1_99_words.ts': WRONG, 'gilana_2_99_words.ts': WRONG }) },
];
const CLUTTER = ['.DS_Store', '__MACOSX/._x.ts', 'Thumbs.db', 'README.md', 'node_modules/x/words.ts'];

test.each(Object.keys(LAYOUTS))(
  '%s: order and clutter change no mark, and a student only withholds',
  (layout) => {
    const download = fc.record({
      works: fc.array(fc.constantFrom(...WORK), { minLength: 3, maxLength: 3 }),
      intrusion: fc.constantFrom(...INTRUSIONS),
      clutter: fc.subarray(CLUTTER, { minLength: 1 }),
      order: fc.array(fc.nat(), { minLength: 20, maxLength: 20 }),
    });
    const sheet = canvasSheet(...NAMES.map((name, index) => [name, index + 1, '', `u${index + 1}`]));
    const cellsOf = ({ filled }) =>
      filled
        .split('\n')
        .slice(2, 5)
        .map((row) => row.split(',').at(-1));
    const property = fc.asyncProperty(download, async ({ works, intrusion, clutter, order }) => {
      const filesOf = (work, index) => Object.entries(under(LAYOUTS[layout](NAMES[index], index + 1), work));
      const files = works.flatMap(filesOf);
      const first = await batch(
        { 'all.zip': zip(Object.fromEntries(files)) },
        { sheet, source: 'class/all.zip' },
      );
      const cellsWith = async (more) => {
        const shuffled = [...files, ...more]
          .map((file, index) => [order[index], file])
          .sort(([a], [b]) => a - b);
        const bytes = zip(Object.fromEntries(shuffled.map(([, file]) => file)));
        await writeFile(path.join(first.cwd, 'class/all.zip'), bytes);
        return cellsOf(await first.again());
      };
      const cells = cellsOf(first);
      expect(cells).not.toContain('');
      expect(await cellsWith(clutter.map((name) => [name, WRONG]))).toEqual(cells);
      for (const [index, cell] of (await cellsWith(filesOf(intrusion, 3))).entries())
        expect(['', cells[index]]).toContain(cell);
    });
    return fc.assert(property, { seed: layout.length, numRuns: EXHAUSTIVE ? 40 : 2, endOnFailure: true });
  },
);
