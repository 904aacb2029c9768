// Follows the main path in Firefox and WebKit, and compares each known answer's verdict there with the command's.
// `npm run browsers -- [BROWSER…] [EXERCISE…]` narrows it. It needs Firefox with geckodriver, and WebKitWebDriver with xvfb-run.
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { listen } from '../lib/cli/serve.js';
import { grade } from '../lib/core/grade.js';
import { loadAnswers } from '../lib/course/answers.js';
import { loadExercise, readSolution } from '../lib/course/exercises.js';
import { readPages } from '../lib/course/pages.js';
import { createNodeRuntime } from '../lib/runtimes/embedded/node.js';
import { BAD_CODE } from '../tests/runtime/bad-code.ts';
import { prepare } from '../tests/runtime/subjects.ts';
import { pressCheck, putFiles } from '../tests/support/in-page.js';
import { openLink } from '../tests/support/link.js';
import { startBrowser, until } from '../tests/support/webdriver.js';

const OUT = '.ensayo/browsers-site';
const SERIAL = 'graders/image-pipeline/wrong/serial/pipeline.ts';
const [CONTROL, ENTER] = ['\uE009', '\uE007'];

const BROWSERS = {
  // The site's server is set as Firefox's proxy, so that Firefox's own requests reach no other host.
  firefox: ({ host }) =>
    startBrowser((port) => ['geckodriver', `--port=${port}`], {
      proxy: { proxyType: 'manual', httpProxy: host, sslProxy: host },
      'moz:firefoxOptions': { args: ['-headless'] },
    }),
  // Without a GPU, compositing takes more time than all the checks.
  webkit: () =>
    startBrowser(
      (port) => [
        'env',
        'WEBKIT_DISABLE_COMPOSITING_MODE=1',
        'xvfb-run',
        '-a',
        '-s',
        '-screen 0 1400x1100x24',
        'WebKitWebDriver',
        `--port=${port}`,
      ],
      {},
    ),
};

async function mainPath(browser, name, siteUrl) {
  const link = await openLink(siteUrl);
  const lesson = `${link.url}lessons/building-blocks/`;
  const root = '[data-exercise=image-pipeline]';
  const typed = 'const año: number = true;';
  const hasText = (selector, text) =>
    until(`"${text}" in ${selector}`, () =>
      browser.run(
        (where, what) => {
          const element = document.querySelector(where);
          return (element.value || element.textContent).includes(what);
        },
        `${root} ${selector}`,
        text,
      ),
    );
  try {
    link.cut = /\/mount\..*\.js/;
    await browser.open(lesson);
    await browser.click(`${root} .ensayo-plain textarea`);
    await browser.press(...'// early');
    await browser.find(`${root} [data-not-loaded]:not([hidden])`);
    link.cut = undefined;
    await browser.click(`${root} [data-not-loaded] [value=retry]`);
    await browser.find(`${root} [data-live]`);
    await hasText('.ensayo-plain textarea', '// early');
    await browser.click(`${root} .ensayo-plain textarea`);
    await browser.find(`${root} .monaco-editor.focused`);
    await browser.press([CONTROL, 'a'], ...typed);
    await hasText('.ensayo-problem', "'boolean'");
    await browser.press([CONTROL, ENTER]);
    await hasText('[data-criterion=outputs][data-status=failed]', 'processImages');
    await browser.open(lesson);
    await hasText('.ensayo-plain textarea', typed);
    await browser.click(`${root} .ensayo-actions > .ensayo-button:last-child`);
    await browser.click(`${root} [data-opens=versions]`);
    await hasText('.ensayo-diff', typed);
    await browser.run(putFiles, await browser.find(root), { 'pipeline.ts': await readFile(SERIAL, 'utf8') });
    await browser.click(`${root} .ensayo-actions [data-primary]`);
    await browser.click(`${root} [data-opens=run]`);
    await browser.click(`${root} .ensayo-lanes`);
    await writeFile(`.ensayo/${name}.png`, await browser.screenshot());
    console.log(
      `${name} ${browser.version}: a retried download, typing, diagnostics, a check, a reload, a reset, a timeline and versions work.`,
    );

    await until('the page to be stored', () =>
      browser.run(async () => Boolean(await caches.match(location.pathname))),
    );
    link.down = true;
    await browser.open(lesson);
    await browser.click(`${root} .ensayo-actions [data-primary]`);
    await browser.find(`${root} [data-criterion=outputs][data-status=passed]`);
    console.log(`${name}: a visited lesson is checked offline.`);
  } finally {
    link.close();
  }
}

const runtime = createNodeRuntime();
const expectedByFolder = new Map();

/** The command's verdict, which both browsers share. */
async function expectedCriteria(exercise, solution, { folder, files }) {
  if (!expectedByFolder.has(folder)) {
    const { report } = await grade(runtime, exercise, files, { lang: 'en', solution });
    expectedByFolder.set(folder, report.criteria);
  }
  return expectedByFolder.get(folder);
}

/** Code that hits the sandbox's limits, where browsers could differ. Most endless loops are left out, since a timer ends them. */
async function badAnswers() {
  const cases = Object.entries({
    ...BAD_CODE,
    'the depth of the stack': {
      body: 'let n = 0; const down = () => down(n++); try { down(); } catch { throw n; }',
    },
  }).filter(([folder, { says }]) => !says?.test('endless loop') || folder === 'a plain loop');
  const answers = [];
  for (const [folder, code] of cases)
    answers.push({
      folder,
      files: (await prepare(runtime, 'image-pipeline', code)).submission,
      // The watchdog or the browser's own stack may stop these first, with a different message.
      statusOnly: code.says?.test('64 MB of memory') || folder.includes('too deep to'),
    });
  return answers;
}

async function compareExercise(browser, name, id) {
  const exercise = await loadExercise('.', id, { runtime });
  const solution = await readSolution('.', exercise);
  const answers = [
    ...(await loadAnswers('.', exercise)),
    ...(id === 'image-pipeline' ? await badAnswers() : []),
  ];
  const root = await browser.find(`[data-exercise="${id}"]`);
  let differing = 0;
  for (const answer of answers) {
    await browser.run(putFiles, root, answer.files);
    const [{ criteria }, expected] = await Promise.all([
      browser.run(pressCheck, root),
      expectedCriteria(exercise, solution, answer),
    ]);
    const [actual, wanted] = [JSON.parse(criteria), expected].map((side) =>
      side.map((criterion) => JSON.stringify(answer.statusOnly ? criterion.status : criterion)),
    );
    const index = wanted.findIndex((criterion, place) => criterion !== actual[place]);
    if (index < 0) continue;
    differing++;
    console.log(`${answer.folder}\n  ${name}: ${actual[index]}\n  command: ${wanted[index]}`);
  }
  return { count: answers.length, differing };
}

async function compareVerdicts(browser, name, siteUrl, only) {
  const total = { count: 0, differing: 0 };
  for (const { address, exercises } of await readPages('.')) {
    if (!address.startsWith('en/')) continue;
    for (const { value: id } of exercises) {
      if (only.length > 0 && !only.includes(id)) continue;
      await browser.open(siteUrl + address);
      const { count, differing } = await compareExercise(browser, name, id);
      total.count += count;
      total.differing += differing;
    }
  }
  console.log(`${name}: ${total.count} answers, ${total.differing} differing from the command.`);
  if (total.differing > 0 || total.count === 0) process.exitCode = 1;
}

async function serveSite() {
  if (process.env.ENSAYO_SITE_URL) return { url: process.env.ENSAYO_SITE_URL };
  execFileSync(process.execPath, ['bin/ensayo.js', 'build', '--out', OUT], { stdio: 'pipe' });
  return listen({ course: '.', out: OUT, port: 0, lang: 'en' });
}

const asked = process.argv.slice(2);
const names = asked.filter((name) => Object.hasOwn(BROWSERS, name));
const { server, url } = await serveSite();
for (const name of names.length > 0 ? names : Object.keys(BROWSERS)) {
  const browser = await BROWSERS[name](new URL(url));
  const report = async (error) => {
    console.error(`${name}:`, error);
    process.exitCode = 1;
    await writeFile(`.ensayo/${name}.png`, await browser.screenshot());
  };
  try {
    await mainPath(browser, name, url).catch(report);
    await compareVerdicts(
      browser,
      name,
      url,
      asked.filter((word) => !names.includes(word)),
    ).catch(report);
  } finally {
    await browser.close();
  }
}
runtime.dispose();
server?.close().closeAllConnections();
