import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { pressCheck, putFiles } from '../tests/support/in-page.js';
import { openLink } from '../tests/support/link.js';
import { median, milliseconds, printTable } from './measure.js';
import { withSite } from './site.js';

const LESSON = 'en/lessons/building-blocks/';
const SOLUTION = readFileSync('exercises/image-pipeline/solution/pipeline.ts', 'utf8');
export const LINKS = {
  Fast: { slowdown: 1 },
  Throttled: { slowdown: 4, bitsPerSecond: 1_600_000, latency: 150 },
};
const ROUNDS = 3;
const OF_THE_EDITOR =
  /monaco|ts\.worker|editor\.worker|tsMode|codicon|fetch-compiler|\/(typescript|internals)\./;

/** Runs in the page, before its own scripts. */
function watch() {
  window.seen = { 'layout-shift': [], longtask: [] };
  for (const type of Object.keys(window.seen))
    new PerformanceObserver((list) => window.seen[type].push(...list.getEntries())).observe({
      type,
      buffered: true,
    });
}

/** Edits the code and presses Check. Gives the time to the verdict, and the longest task before it and while its run is drawn. */
async function check(bench, code) {
  await bench.evaluate(putFiles, { 'pipeline.ts': code });
  const { criteria, start, end } = await bench.evaluate(pressCheck);
  if (JSON.parse(criteria).find(({ id }) => id === 'outputs').status !== 'passed')
    throw new Error('The solution failed.');
  await bench.locator('.ensayo-lanes').waitFor({ state: 'attached' });
  const tasks = await bench.page().evaluate(() => window.seen.longtask.map((task) => task.toJSON()));
  const longest = (from, to) =>
    Math.max(
      0,
      ...tasks
        .filter(({ startTime }) => startTime >= from && startTime <= to)
        .map(({ duration }) => duration),
    );
  return { time: end - start, grading: longest(start, end), drawing: longest(end, Infinity) };
}

async function open(browser, url, { slowdown, ...speed }) {
  const link = Object.assign(await openLink(url), speed);
  const context = await browser.newContext();
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.addInitScript(watch);
  const close = async () => {
    await context.close();
    link.close();
  };
  return { link, page, session, close, bench: page.locator('[data-exercise=image-pipeline]') };
}

async function untilQuiet({ link, page }) {
  await page.waitForLoadState('networkidle');
  for (let before = -1; before !== link.log.length; await page.waitForTimeout(1500)) before = link.log.length;
}

const makeTypeError = (bench) =>
  milliseconds(async () => {
    await bench.locator('.ensayo-plain textarea').fill(`${SOLUTION}const wrong: number = '';`);
    await bench.locator('.ensayo-problem').waitFor();
  });

/** A new learner whose first edit has a type error. It counts all that is downloaded from then on, the workbench too. */
export async function firstTypeError(browser, url, speed) {
  const visitor = await open(browser, url, speed);
  const { link, page, bench } = visitor;
  await page.goto(link.url + LESSON);
  await untilQuiet(visitor);
  link.log.length = 0;
  const result = { time: await makeTypeError(bench), kilobytes: link.bytes() / 1000 };
  await visitor.close();
  return result;
}

/** One new learner, from a cold browser. Each step gives its milliseconds and the bytes since the step before. */
async function visit(browser, url, speed) {
  const visitor = await open(browser, url, speed);
  const { link, page, bench } = visitor;
  const steps = {};
  const note = (name, time, which) => (steps[name] = { time, bytes: link.bytes(which) });

  await page.goto(link.url + LESSON);
  await untilQuiet(visitor);
  const [paint, navigation] = await page.evaluate(() =>
    ['first-contentful-paint', location.href].map((name) => performance.getEntriesByName(name)[0].toJSON()),
  );
  note('Read', paint.startTime);
  // An editor takes and saves keys as soon as it is parsed.
  note('Type', navigation.domInteractive, /\/$|\.css$/);
  const inline = await page.locator('script:not([src])').allTextContents();
  const script = link.bytes(/\.js$/) + gzipSync(inline.join('\n')).length;
  const shift = await page.evaluate(() =>
    window.seen['layout-shift'].reduce((sum, { value }) => sum + value, 0),
  );

  link.log.length = 0;
  await bench.scrollIntoViewIfNeeded();
  const first = await check(bench, SOLUTION);
  note('First verdict', first.time, /^(?!.*(CheckedRun|RunView|Timeline|MachineView|replay))/);
  await untilQuiet(visitor);
  link.log.length = 0;
  const warm = [];
  for (let turn = 0; turn < 7; turn++) warm.push(await check(bench, `${SOLUTION}// ${turn}`));
  note('Warm verdict', median(warm.map(({ time }) => time)));

  note('Diagnostics', await makeTypeError(bench), OF_THE_EDITOR);
  await untilQuiet(visitor);

  await page.goto('about:blank');
  link.log.length = 0;
  await page.goto(link.url + LESSON);
  await bench.evaluate(putFiles, { 'pipeline.ts': SOLUTION });
  note('Second visit, to a verdict', (await bench.evaluate(pressCheck)).end);
  await untilQuiet(visitor);
  steps['Second visit, to a verdict'].bytes = link.bytes();
  await visitor.close();
  return { steps, script, shift, first, warm };
}

/** The page's and its workers' memory after 10 and 200 checks. The browser collects garbage before it measures. */
async function memory(browser, url) {
  const { link, page, bench, close } = await open(browser, url, LINKS.Fast);
  await page.goto(link.url + LESSON);
  const sizes = [];
  for (let turn = 1; turn <= 200; turn++) {
    await check(bench, `${SOLUTION}// ${turn}`);
    if (turn !== 10 && turn !== 200) continue;
    await page.waitForTimeout(2000);
    sizes.push(
      await page.evaluate(async () => (await performance.measureUserAgentSpecificMemory()).bytes / 1e6),
    );
  }
  await close();
  return sizes;
}

export default async function learner() {
  await withSite(async (browser, url) => {
    const visits = { Fast: [], Throttled: [] };
    for (let round = 0; round < ROUNDS; round++)
      for (const name of Object.keys(LINKS)) visits[name].push(await visit(browser, url, LINKS[name]));
    const of = (name, pick) => median(visits[name].map(pick));
    printTable(
      'What a learner waits for',
      ['Read', 'Type', 'First verdict', 'Warm verdict', 'Diagnostics', 'Second visit, to a verdict'].map(
        (step) => ({
          Step: step,
          Fast: `${of('Fast', ({ steps }) => steps[step].time).toFixed(0)} ms`,
          Throttled: `${of('Throttled', ({ steps }) => steps[step].time).toFixed(0)} ms`,
          Downloaded: `${(of('Fast', ({ steps }) => steps[step].bytes) / 1000).toFixed(0)} kB`,
        }),
      ),
    );
    const onBoth = (pick, format) =>
      Object.keys(LINKS)
        .map((name) => format(Math.max(...visits[name].map(pick))))
        .join(' / ');
    const [early, late] = await memory(browser, url);
    printTable('Against the targets, fast / throttled', [
      {
        Measure: 'Script to read a lesson',
        Result: `${(of('Fast', ({ script }) => script) / 1000).toFixed(1)} kB`,
        Target: 'at most 45 kB',
      },
      {
        Measure: 'Layout shift',
        Result: onBoth(
          ({ shift }) => shift,
          (value) => value.toFixed(3),
        ),
        Target: '0',
      },
      ...Object.entries({
        'Longest task in the first check': ({ first }) => first.grading,
        'Longest task in a warm check': ({ warm }) => Math.max(...warm.map(({ grading }) => grading)),
        'Longest task in drawing its run': ({ first, warm }) =>
          Math.max(...[first, ...warm].map(({ drawing }) => drawing)),
      }).map(([Measure, pick]) => ({
        Measure,
        Result: onBoth(pick, (value) => (value ? `${value.toFixed(0)} ms` : 'under 50 ms')),
        Target: 'at most 50 ms / 100 ms',
      })),
      {
        Measure: 'Memory after 200 checks, against 10',
        Result: `${(late / early).toFixed(2)} (${late.toFixed(0)} and ${early.toFixed(0)} MB)`,
        Target: 'at most 1.2',
      },
    ]);
  });
}
