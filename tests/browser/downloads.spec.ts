// What a learner with nothing stored downloads, and what happens when that fails.
import { expect } from './fixtures.js';
import { test } from './link.js';
import { LESSON, MONACO_SCRIPT, openLesson, RIGHT, workbench, WORKBENCH_SCRIPT } from './workbench-page.js';

const COMPILER = /\/typescript\.js/;

test.use({ serviceWorkers: 'block' });

test('each download of a check that breaks off gives a message and a retry, and no verdict', async ({
  page,
  link,
}) => {
  await page.route(MONACO_SCRIPT, () => {});
  await page.goto(link.url + LESSON.en);
  const bench = workbench(page);
  // In the order in which a check needs them.
  for (const address of [WORKBENCH_SCRIPT, /ensayo\/exercises/, /browser-worker/, /\.wasm/]) {
    link.cut = address;
    if (address === WORKBENCH_SCRIPT) {
      await bench.textarea.fill(RIGHT);
      await bench.check.click();
    } else await bench.button('Try again').click();
    await expect.poll(() => link.bytes(address)).toBeGreaterThan(0);
    await expect(bench.root.getByRole('alert')).toContainText('Look at your connection');
    await expect(bench.root.locator('[data-status]')).toHaveCount(0);
  }
  link.cut = undefined;
  await bench.button('Try again').click();
  await expect(bench.row('outputs')).toHaveAttribute('data-status', 'passed');
});

test('so do those of the editor and its type checker, and the learner can go on without them', async ({
  page,
  link,
}) => {
  link.cut = MONACO_SCRIPT;
  await page.goto(link.url + LESSON.es);
  const bench = workbench(page);
  await bench.textarea.click();
  await expect(bench.root.getByRole('alert')).toContainText('El editor completo no se pudo cargar');
  await bench.textarea.fill('const mine: number = true;');
  link.cut = /(ts|editor)\.worker/;
  await bench.button('Reintentar').click();
  await expect(bench.monaco).toContainText('mine');
  await expect(bench.root.getByRole('alert')).toContainText('No se pudo cargar la revisión de tipos');
  link.cut = COMPILER;
  await bench.button('Reintentar').click();
  await expect.poll(() => link.bytes(COMPILER)).toBeGreaterThan(0);
  await expect(bench.root.getByRole('alert')).toContainText('No se pudo cargar la revisión de tipos');
  link.cut = undefined;
  await bench.button('Reintentar').click();
  await expect(bench.problem).toContainText('no se puede asignar');
  await expect(bench.root.getByRole('alert')).toHaveCount(0);
});

test("the compiler's download waits for Monaco's, and does not wait for Monaco to start", async ({
  page,
  link,
}) => {
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route(/\/monaco\.js/, async (route) => {
    await arrived;
    await route.fulfill({
      contentType: 'text/javascript',
      body: 'export let monaco, typescript; null.planted;',
    });
  });
  await page.goto(link.url + LESSON.en);
  const [worker] = await Promise.all([page.waitForEvent('worker'), workbench(page).textarea.click()]);
  await worker.evaluate(() => fetch(location.href).then((response) => response.text()));
  expect(link.bytes(COMPILER)).toBe(0);
  arrive();
  await expect.poll(() => link.bytes(COMPILER)).toBeGreaterThan(0);
});

test('an exception is not called a failed download, and typing is still saved', async ({ page }) => {
  await page.route(MONACO_SCRIPT, () => {});
  const throwing = (route) => route.fulfill({ contentType: 'text/javascript', body: 'null.planted;' });
  await page.route(/\/(VersionList|engine)\./, throwing);
  const bench = await openLesson(page);
  const fault = /Something failed in the page.*TypeError/;
  await bench.check.click();
  await bench.show('versions');
  await expect(bench.root.getByRole('alert')).toHaveText([fault, fault]);

  // Only starting an island uses it.
  await page.evaluate(() => (window.MutationObserver = null));
  const other = workbench(page, 'migration-state');
  await other.textarea.focus();
  await expect(other.root.getByRole('alert')).toHaveText(fault);
  await other.textarea.fill('// mine');
  expect(await other.saved('migration.ts')).toBe('// mine');
});

test('a retry reloads the page, with its work, when a script or a grader is gone from a host that answers', async ({
  page,
}) => {
  await page.route(MONACO_SCRIPT, () => {});
  await page.route(WORKBENCH_SCRIPT, (route) => route.fulfill({ status: 404 }));
  const bench = await openLesson(page);
  await bench.textarea.fill('// mine');
  await Promise.all([page.waitForEvent('load'), bench.button('Try again').click()]);
  await expect(bench.textarea).toHaveValue('// mine');

  await page.unroute(WORKBENCH_SCRIPT);
  await page.route(/ensayo\/exercises/, (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await bench.check.click();
  await expect(bench.root.getByRole('alert')).toContainText('if the course was updated');
  await Promise.all([page.waitForEvent('load'), bench.button('Try again').click()]);
  await expect(bench.textarea).toHaveValue('// mine');
});

test('the first verdict needs at most 500 kB, and nothing moves as a lesson loads', async ({
  page,
  link,
}) => {
  await page.route(MONACO_SCRIPT, () => {});
  await page.goto(link.url + LESSON.en);
  // The last thing that reading loads.
  await page.locator('.pagefind-ui').waitFor({ state: 'attached' });
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });
  expect(shifts).toEqual([]);

  link.log.length = 0;
  await page.route(/CheckedRun|RunView|Timeline|MachineView|replay/, () => {});
  const bench = workbench(page);
  await bench.textarea.fill(RIGHT);
  await bench.check.click();
  await expect(bench.row('outputs')).toHaveAttribute('data-status', 'passed');
  expect(link.bytes(/\.wasm/)).toBeGreaterThan(0);
  expect(link.bytes()).toBeLessThanOrEqual(500_000);
});
