// An author's day in a course made by `init`: one `dev` server, from its first run, and one build.
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { walk } from '../../lib/course/folder.js';
import { runProgram, startServing } from '../support/process.js';
import { expect, test } from './fixtures.js';
import { workbench } from './workbench-page.js';

const BIN = path.resolve('bin/ensayo.js');
const DOCS = 'src/content/docs';
const LESSON = `${DOCS}/lessons/words.mdx`;
const GRADERS = 'graders/word-count';
const GRADER = `${GRADERS}/grader.test.ts`;
let course, site;

const at = (file) => path.join(course, file);
const read = (file) => readFileSync(at(file), 'utf8');
const ensayo = (...args) => runProgram(process.execPath, [BIN, '--lang', 'en', '--course', course, ...args]);

function write(file, text) {
  mkdirSync(path.dirname(at(file)), { recursive: true });
  writeFileSync(at(file), text);
}

async function get(address) {
  const response = await fetch(site.url + address);
  return { status: response.status, html: await response.text() };
}

/** Every file under `folder` as text. The search index is gzipped. */
async function unpacked(folder) {
  const texts = {};
  for await (const name of walk(at(folder))) {
    const bytes = readFileSync(at(`${folder}/${name}`));
    texts[name] = String(/\.pf_\w+$/.test(name) ? gunzipSync(bytes) : bytes);
  }
  return texts;
}

/** Runs `work` while `file` is changed. A `from` of '' adds at the end, and one of null makes a new file. */
async function withChange(file, from, to, work) {
  const before = from === null ? undefined : read(file);
  if (from) expect(before).toContain(from);
  write(file, from ? before.replace(from, to) : (before ?? '') + to);
  try {
    await work();
  } finally {
    if (before === undefined) rmSync(at(file));
    else write(file, before);
  }
}

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  // Inside this checkout, whose packages it then finds.
  mkdirSync('.ensayo', { recursive: true });
  course = mkdtempSync(path.resolve('.ensayo/authored-'));
  await ensayo('init', course, '--languages', 'en');
  mkdirSync(at('node_modules'));
  symlinkSync(path.resolve('.'), at('node_modules/ensayo'), 'dir');
  site = await startServing([BIN, 'dev', '--lang', 'en', '--port', '0'], { cwd: course });
});
test.afterAll(() => {
  site?.stop();
  rmSync(course, { recursive: true, force: true, maxRetries: 3 });
});

test('a lesson that is added, renamed or deleted is so at the next request', async () => {
  expect((await get('lessons/words/')).status).toBe(200);
  await ensayo('new', 'lesson', 'two');
  expect(await get('lessons/two/')).toMatchObject({ status: 200, html: expect.stringContaining('The idea') });
  renameSync(at(`${DOCS}/lessons/two.mdx`), at(`${DOCS}/lessons/three.mdx`));
  expect([(await get('lessons/three/')).status, (await get('lessons/two/')).status]).toEqual([200, 404]);
  rmSync(at(`${DOCS}/lessons/three.mdx`));
  expect((await get('lessons/three/')).status).toBe(404);
  expect((await get('')).html).not.toContain('lessons/three');
});

test('each save gives the whole new page, also while another is being rendered', async () => {
  const original = read(LESSON);
  for (const round of [1, 2, 3]) {
    const earlier = get('lessons/words/');
    write(
      LESSON,
      original.replace('Splitting text', `Title ${round}`).replace('cuts a text', `cut ${round}`),
    );
    const { html } = await get('lessons/words/');
    expect(html).toMatch(new RegExp(`<h1[^>]*>Title ${round}<[^]* cut ${round} `));
    expect(html + (await earlier).html).not.toMatch(/&lt;(div|section|p)\b(?![^<]*&quot;)|\[object /);
  }
  write(LESSON, original);
});

test('a problem that stops a page is given with its file and line', async () => {
  const cases = [
    [GRADER, 'toBe(count));', 'toBe(count);', `${GRADER}:9: syntax error`],
    [GRADER, '', 'let a;\nlet a;\n', `${GRADER}:20: does not load`],
    [GRADER, '', '\nconst a = /(/;\n', `${GRADER}:20: does not load`],
    [GRADER, '', '\nnope();\n', `${GRADER}:20: does not load with the solution. ReferenceError`],
    [GRADER, 'solution/words', 'solution/wrds', `${GRADER}:2: imports`],
    [`${GRADERS}/world.ts`, null, '\nthrow new Error("no");', 'world.ts:2: does not load'],
    [`${GRADERS}/feedback.yaml`, null, 'messages:\n  a: [\n', 'feedback.yaml:2: '],
    ['exercises/word-count/exercise.yaml', 'hints', 'hnts', 'exercise.yaml:12: unknown key'],
    [
      LESSON,
      'title:',
      'titel:',
      `${LESSON}:2: unknown key &quot;titel&quot;. Did you mean &quot;title&quot;?`,
    ],
    [LESSON, 'order: 1', 'order: first', `${LESSON}:5: sidebar.order`],
    [LESSON, 'description:', 'description: a:', `${LESSON}:3: `],
    [LESSON, '<Exercise', '<Exercize', `${LESSON}:19: there is no component`],
    [LESSON, 'word-count', 'wordcount', `${LESSON}:19: there is no exercise`],
    [LESSON, '', '\nIt gives {done, failed}.\n', `${LESSON}:21: braces hold code`],
    [LESSON, '', '\n<div>\n', `${LESSON}:21: cannot be read`],
    [LESSON, 'id="word-count"', 'name="word-count"', `${LESSON}:19: the id is missing`],
    [LESSON, '', '\n![A](./no.png)\n', `${LESSON}:21: `],
  ];
  for (const [file, from, to, message] of cases) {
    await withChange(file, from, to, async () => {
      expect
        .soft(await get('lessons/words/'))
        .toMatchObject({ status: 500, html: expect.stringContaining(message) });
    });
  }
  renameSync(at('exercises/word-count'), at('exercises/tally'));
  expect((await get('lessons/words/')).html).toContain(`${LESSON}:19: there is no exercise`);
  expect((await get('')).status).toBe(200);
  renameSync(at('exercises/tally'), at('exercises/word-count'));
  expect((await get('lessons/words/')).status).toBe(200);
});

test('an open page shows an overlay at the line, or a notice, until the problem is mended', async ({
  page,
}) => {
  await page.goto(`${site.url}lessons/words/`);
  const [marked, notices] = [page.locator('vite-error-overlay .error-line'), page.locator('[data-notices]')];
  const shows = (locator, text) => () => expect(locator).toContainText(text);
  await withChange(GRADER, '', 'nope();\n', shows(marked, 'nope();'));
  await withChange(
    LESSON,
    '',
    '\n```mermaid\nflowchart LR\n a --> --> [\n```\n',
    shows(marked, '```mermaid'),
  );
  await withChange(
    LESSON,
    'sidebar:\n  order',
    'order',
    shows(notices, `${LESSON}:4: unknown key "order". Indent it under "sidebar:".`),
  );
  await withChange(GRADER, 'expect(count', 'expct(count', shows(notices, `${GRADER}:9: `));
  await withChange(`${GRADERS}/hidden.test.ts`, '', 'nope();', shows(notices, 'hidden.test.ts:8: '));
  await withChange('course.yaml', '', 'titel: x\n', shows(marked, 'titel: x'));
  await expect(workbench(page, 'word-count').root).toBeVisible();
  await withChange(LESSON, 'Splitting text', 'After a restart', shows(page.locator('h1'), 'After a restart'));
});

test('the author panel gives the verdict of check, and says when a seed or a hidden test decides', async ({
  page,
}) => {
  const unlucky = `import { seed } from 'ensayo/grader';
describe('spacing', () => test('lucky', () => expect(seed()).not.toBe(2)));`;
  await withChange(`${GRADERS}/hidden.test.ts`, '', unlucky, async () => {
    await page.goto(`${site.url}lessons/words/`);
    const bench = workbench(page, 'word-count');
    await bench.button('Author panel (never published)').click();
    await bench.button('Grade every answer').click();
    await expect(bench.root.getByRole('row', { name: /^solution/ })).toContainText(
      /unexpected.*hidden tests.*seed 2/,
    );
    const listed = (await ensayo('check', 'word-count')).output.match(/graders\/.*/g);
    expect(listed).toHaveLength(2);
    await expect(bench.root.locator('[data-check=failed] li')).toHaveText(listed);
  });
});

test('build leaves out a draft and what only it uses, and <Lessons /> keeps each module together', async () => {
  const lesson = (title, order, body = '', more = '') =>
    `---\ntitle: ${title}\nsidebar: { order: ${order} }\n${more}---\n\n${body}\n`;
  for (const id of ['secret-exam', 'secret-spare', 'computed']) await ensayo('new', 'exercise', id);
  // Each file of an exercise gets a word of its own, which must be found if, and only if, the exercise is published.
  for (const [id, word] of Object.entries({
    'secret-exam': 'zqexam',
    'secret-spare': 'zqspare',
    computed: 'zqshown',
  })) {
    for (const folder of [`exercises/${id}/starter`, `exercises/${id}/solution`, `graders/${id}`])
      for (const [name, text] of Object.entries(await unpacked(folder)))
        if (name.endsWith('.ts')) write(`${folder}/${name}`, `${text}// ${word}${path.basename(folder)}\n`);
    const manifest = `exercises/${id}/exercise.yaml`;
    write(
      manifest,
      read(manifest)
        .replace(/^title: /m, `$&${word}title `)
        .replace(/^task: [|>]\n/m, `$&  ${word}task\n`),
    );
  }
  mkdirSync(at('exercises/secret-unfinished'));
  write(`${DOCS}/lessons/_unused.mdx`, 'zqpartial\n\n<Exercise id="secret-spare" />');
  write('examples/secret-world/world.ts', 'export const run = () => "secret-run";');
  write(`${DOCS}/lessons/secret.svg`, '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>');
  const exam =
    'zqlesson\n\n<Exercise id="secret-exam" />\n\n![A](./secret.svg)\n\n<Example world="secret-world" code="1" />';
  write(`${DOCS}/lessons/secret.mdx`, lesson('secret-title', 2, exam, 'draft: true\n'));
  write(`${DOCS}/lessons/b/one.mdx`, lesson('B1', 2, '<Exercise id={"com" + "puted"} />'));
  write(
    `${DOCS}/lessons/b/two.mdx`,
    lesson('B2', 5, 'zqshownlesson\n\n{/* <Exercise id="secret-spare" /> */}'),
  );
  write(`${DOCS}/lessons/a/one.mdx`, lesson('A1', 3));
  const listed = (html) => [...html.matchAll(/<strong[^>]*>\d\. ([^<]+)/g)].map(([, title]) => title);
  expect(listed((await get('')).html)).toEqual(['Splitting text', 'B1', 'B2', 'A1']);
  expect((await get('lessons/secret/')).status).toBe(200);
  expect(site.output()).not.toMatch(/Failed to run dependency scan|outside of Vite serving allow list/);
  site.stop();

  const { code, output } = await ensayo('build');
  expect(code, output).toBe(0);
  expect(output).toContain(`Left out of the site:
  ${DOCS}/lessons/secret.mdx: it is a draft
  exercises/secret-exam: no published page uses it
  exercises/secret-spare: no published page uses it
  exercises/secret-unfinished: no published page uses it
  examples/secret-world: no published page uses it
`);
  const built = await unpacked('dist');
  const leaks = Object.entries(built).filter(
    ([name, text]) =>
      /secret/.test(name) || /secret[-.](exam|spare|unf|world|run|title|svg)|lessons\/secret/.test(text),
  );
  expect(leaks.map(([name]) => name)).toEqual([]);
  const wordsIn = (folder) => {
    const texts = Object.entries(built).flatMap(([name, text]) => (name.startsWith(folder) ? text : []));
    return [...new Set(texts.join(' ').match(/\bzq(exam|spare|partial|lesson|shown)[a-z]*/g))].sort();
  };
  expect(wordsIn('')).toEqual(
    ['computed', 'lesson', 'solution', 'starter', 'task', 'title'].map((part) => `zqshown${part}`),
  );
  expect(wordsIn('pagefind/')).toContain('zqshownlesson');
  const solutions = Object.keys(built).flatMap(
    (name) => /^ensayo\/solutions\/([\w-]+)/.exec(name)?.[1] ?? [],
  );
  expect(solutions).toEqual(['computed', 'word-count']);
  expect(JSON.parse(built['pagefind/pagefind-entry.json']).languages.en.page_count).toBe(5);
  // No page links Pagefind's own interfaces, and no exercise has its types judged.
  expect(Object.keys(built).filter((name) => /^pagefind\/.*(-ui|highlight)\./.test(name))).toEqual([]);
  const checker = Object.keys(built).filter((name) => /^_astro\/(check-|types-files\.)/.test(name));
  expect(checker.map((name) => built[name].length < 1000)).toEqual([true, true]);
  expect(listed(built['index.html'])).toEqual(['Splitting text', 'B1', 'B2', 'A1']);
});
