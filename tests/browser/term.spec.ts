// The term that docs/term.md tells, in the same order.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expectAccessible } from './axe.js';
import { expect, test } from './fixtures.js';

const RIGHT = readFileSync('template/exercises/word-count/solution/words.ts', 'utf8');
const HALF = "export const countWords = (text: string) => text.split(' ').length;";
const ESSAY = `title: Explain it
criteria:
  - id: why
    title: The reason
    rubric:
      - { id: runs, label: Names runs of spaces, points: 3 }
      - { id: empty, label: Thinks of empty text, points: 1 }
questions:
  - { id: why, kind: prose, title: Why, prompt: Why is splitting at spaces not enough? }
`;
const essay = (text) => JSON.stringify({ formatVersion: 1, answers: { why: { text, ticked: [] } } });

test('a term goes from init to two filled sheets and returned feedback', async ({ page }, info) => {
  const course = info.outputPath('course');
  const ensayo = (line, cwd = course) =>
    execFileSync(process.execPath, [path.resolve('bin/ensayo.js'), ...line.split(' '), '--lang', 'en'], {
      cwd,
      encoding: 'utf8',
    });
  const read = (name) => readFileSync(path.join(course, name), 'utf8');
  const write = (name, text) => {
    mkdirSync(path.dirname(path.join(course, name)), { recursive: true });
    writeFileSync(path.join(course, name), text);
  };
  const download = (name, files) =>
    write(
      name,
      zipSync(Object.fromEntries(Object.entries(files).map(([file, text]) => [file, strToU8(text)]))),
    );
  const returned = (folder) =>
    Object.entries(unzipSync(readFileSync(`${course}/${folder}/feedback.zip`))).map(([name, bytes]) => [
      name,
      strFromU8(bytes),
    ]);

  ensayo(`init ${course}`, '.');
  ensayo('new assignment week-1 --exercise word-count');
  write('exercises/explain/exercise.yaml', ESSAY);
  const dates = 'timeZone: Europe/Madrid\ndue: 2026-01-18 23:59\nlate: { percent: 25 }\n';
  write('assignments/week-1.yaml', `title: Week 1\nexercises: [word-count]\n${dates}`);
  write('assignments/week-2.yaml', `title: Week 2\nexercises: [word-count, explain]\n${dates}`);
  expect(ensayo('check --seeds 1')).toContain('✓ explain');

  write('sheet.csv', 'Student,ID,Week 1 (7),Week 2 (8)\nPoints Possible,,10,12\nAna,1,,\nBea,2,,\nCai,3,,\n');
  download('week-1.zip', {
    'ana_1_11_words.ts': HALF,
    'bea_LATE_2_12_words.ts': RIGHT,
    'cai_LATE_3_13_words.ts': RIGHT,
  });
  const first = 'batch week-1.zip --assignment week-1 --gradebook sheet.csv --seed 4127 --out marks-1';
  ensayo(first);
  appendFileSync(`${course}/marks-1/extensions.csv`, '3,none,,Illness\n');
  ensayo(first);
  expect(read('marks-1/gradebook.csv')).toContain('Ana,1,5.00,\nBea,2,7.50,\nCai,3,10.00,\n');
  expect(returned('marks-1')).toEqual([
    ['ana_1_11_feedback.html', expect.stringContaining('Extra space')],
    ['bea_LATE_2_12_feedback.html', expect.stringContaining('25%')],
    ['cai_LATE_3_13_feedback.html', expect.stringContaining('Illness')],
  ]);

  download('week-2.zip', {
    'ana_1_21_words.ts': RIGHT,
    'ana_1_22_answers.json': essay('Two spaces in a row give an <b>empty</b> word.'),
    'bea_2_23_words.ts': RIGHT,
    'bea_2_24_answers.json': essay('It is slow.'),
  });
  const second =
    'batch week-2.zip --assignment week-2 --gradebook marks-1/gradebook.csv --seed 4127 --out marks-2';
  expect(ensayo(second)).toContain('2 marks are withheld');

  await page.goto(pathToFileURL(`${course}/marks-2/index.html`).href);
  await page.getByRole('link', { name: /by hand/ }).click();
  await expect(page.locator('#answer')).toContainText('an <b>empty</b> word');
  await page.keyboard.type('1cAnd with no text at all?');
  await expectAccessible(page);
  await page.keyboard.press('Control+Enter');
  await expect(page.locator('#answer')).toContainText('It is slow.');
  // What the page keeps of unsaved marks is format 1, and the fixture's own text is what is read back.
  const drafts = JSON.parse(
    readFileSync('tests/fixtures/marking-drafts-v1.json', 'utf8').replaceAll(
      'PAGE',
      new URL(page.url()).pathname,
    ),
  );
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(Object.keys(drafts));
  await page.evaluate((items) => Object.assign(localStorage, items), drafts);
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(page.locator('#criterion')).toContainText('(1/2)');
  const [saved] = await Promise.all([page.waitForEvent('download'), page.keyboard.type('0s')]);
  await saved.saveAs(`${course}/marks-2/${saved.suggestedFilename()}`);

  expect(ensayo(second)).not.toContain('withheld');
  expect(read('marks-2/gradebook.csv')).toContain('Ana,1,5.00,10.00\nBea,2,7.50,4.00\nCai,3,10.00,\n');
  expect(returned('marks-2')).toEqual([
    ['ana_1_22_feedback.html', expect.stringMatching(/✓ Names runs of spaces.*And with no text at all\?/s)],
    ['bea_2_24_feedback.html', expect.not.stringContaining('no text at all')],
  ]);
});
