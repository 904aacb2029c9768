import { execFile } from 'node:child_process';
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { collect } from '../lib/classroom/collect.js';
import { readGradebook } from '../lib/classroom/gradebook/gradebook.js';
import { similarPairs } from '../lib/classroom/similarity/pairs.js';
import { loadAnswers } from '../lib/course/answers.js';
import { listExerciseIds, loadExercise } from '../lib/course/exercises.js';
import { readSettings } from '../lib/course/settings.js';
import { createRandom } from '../lib/sim/random.js';
import { BROWSER_ARGS, ensureBrowser } from '../scripts/browser.js';
import { median, milliseconds, printTable } from './measure.js';

const FOLDER = path.resolve('.ensayo/bench-class');
const STUDENTS = 300;
const ANSWERS_EACH = 6;
const SYLLABLES = 'ba ce di fo gu la me ni po ru sa te vi zo'.split(' ');

/** Distinct names of three words, each word shared by many. No given name is a surname, or two names could read alike. */
function namesOf(count) {
  const random = createRandom(1, 'names');
  const word = () => random.pick(SYLLABLES).toUpperCase() + random.pick(SYLLABLES);
  const names = new Set();
  while (names.size < count) names.add(`${word()} ${word()}, ${word()}n`);
  return [...names];
}

const { id: courseId } = await readSettings('.');

function exportOf(name, exercises) {
  const header = { format: 'ensayo-work', formatVersion: 1, course: courseId };
  return strToU8(JSON.stringify({ ...header, student: { name }, exportedAt: new Date(), exercises }));
}

/** A folder for each student, which has only a name to match by, and an export whose typed name is checked. */
function writeClass(size, workOf) {
  const names = namesOf(size);
  const files = names.map((name, index) => [`${name}/work.json`, exportOf(name, workOf(index))]);
  const rows = names.map((name, index) => `"${name}",${index + 1},`);
  writeFileSync(`${FOLDER}/class.zip`, zipSync(Object.fromEntries(files)));
  writeFileSync(`${FOLDER}/sheet.csv`, ['Student,ID,All (1)', 'Points Possible,,10', ...rows].join('\n'));
}

async function secondsToMatch(size, exercise) {
  writeClass(size, () => ({ [exercise.id]: { files: { [exercise.main]: '// mine' } } }));
  const time = await milliseconds(async () => {
    const { roster } = await readGradebook(`${FOLDER}/sheet.csv`, 'en');
    const options = { targets: [exercise], soleTarget: true, others: [], courseId, lang: 'en' };
    const { submissions } = await collect(`${FOLDER}/class.zip`, { ...options, roster });
    if (submissions.filter(({ person }) => person.member).length !== size)
      throw new Error('Not every student was matched.');
  });
  return time / 1000;
}

/** Each answer is some of the course's functions, with a line of its own here and there. One in 50 copies the one before. */
async function secondsToCompare(size, exercises) {
  const random = createRandom(1, 'answers');
  const known = await Promise.all(exercises.map((exercise) => loadAnswers('.', exercise)));
  const sources = known.flatMap((answers, index) =>
    answers.filter(({ kind }) => kind === 'right').map(({ files }) => files[exercises[index].main]),
  );
  const filler = () =>
    `void (${Array.from({ length: 9 }, () => random.pick(['a', '1', '!b', 'c[0]'])).join(random.pick([' + ', ' * ', ' && ']))});`;
  const works = [];
  for (let index = 0; index < size; index++) {
    const text = random.pick(sources).replace(/^(?= +(?:const|return|if) )/gm, filler);
    works.push({
      files: { 'main.ts': index % 50 === 1 ? `${works.at(-1).files['main.ts']}\n${filler()}` : text },
    });
  }
  let pairs;
  const time = await milliseconds(() => ({ pairs } = similarPairs(works, [])));
  const together = (one, other) =>
    pairs.some(({ sides }) => [one, other].every((work) => sides.some((side) => side.works.includes(work))));
  const found = works.filter((work, index) => index % 50 === 1 && together(work, works[index - 1])).length;
  return {
    seconds: time / 1000,
    text: `${(time / 1000).toFixed(1)} s, ${found} of ${size / 50} copies found`,
  };
}

async function openReport(exercises) {
  const answers = await Promise.all(exercises.map((exercise) => loadAnswers('.', exercise)));
  const workOf = (index) =>
    exercises.map(({ id }, place) => [id, { files: answers[place][(index + place) % ANSWERS_EACH].files }]);
  writeClass(STUDENTS, (index) => Object.fromEntries(workOf(index)));
  const flags = ['--out', `${FOLDER}/out`, '--gradebook', `${FOLDER}/sheet.csv`];
  await promisify(execFile)(process.execPath, ['bin/ensayo.js', 'batch', `${FOLDER}/class.zip`, ...flags]);
  const file = `${FOLDER}/out/index.html`;
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: BROWSER_ARGS });
  const [opening, sorting] = [[], []];
  for (let visit = 0; visit < 3; visit++) {
    const page = await browser.newPage();
    const painted = () =>
      page.evaluate(() => new Promise((done) => globalThis.requestAnimationFrame(() => setTimeout(done))));
    opening.push(await milliseconds(() => page.goto(pathToFileURL(file).href).then(painted)));
    sorting.push(await milliseconds(() => page.locator('thead button').nth(2).click().then(painted)));
    if ((await page.locator('td a').count()) !== STUDENTS * exercises.length)
      throw new Error('Not every mark is in the report.');
  }
  await browser.close();
  return {
    Class: `${STUDENTS} students, ${exercises.length} exercises`,
    '`index.html`': `${(statSync(file).size / 1e6).toFixed(1)} MB`,
    'To open': `${(median(opening) / 1000).toFixed(1)} s`,
    'To sort': `${(median(sorting) / 1000).toFixed(1)} s`,
  };
}

export default async function classSize() {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const exercises = await Promise.all((await listExerciseIds('.')).map((id) => loadExercise('.', id)));
  const { id, main, starter, readOnly, questions } = exercises[0];
  const target = { id, main, starter, readOnly, questions };
  const [small, large] = [await secondsToMatch(2000, target), await secondsToMatch(20_000, target)];
  printTable('Reading and matching a class', [
    {
      '2,000 names': `${small.toFixed(1)} s`,
      '20,000 names': `${large.toFixed(1)} s`,
      Ratio: (large / small).toFixed(1),
    },
  ]);
  const [few, many] = [await secondsToCompare(200, exercises), await secondsToCompare(2000, exercises)];
  printTable('Looking for similar code', [
    { '200 answers': few.text, '2,000 answers': many.text, Ratio: (many.seconds / few.seconds).toFixed(1) },
  ]);
  printTable("A whole course's report", [await openReport(exercises)]);
}
