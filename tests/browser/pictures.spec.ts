import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from './fixtures.js';
import { holdBack, MONACO_SCRIPT, openLesson, RIGHT } from './workbench-page.js';

async function openPictures(page) {
  await holdBack(page, MONACO_SCRIPT);
  const bench = await openLesson(page);
  await bench.textarea.fill(RIGHT);
  await bench.button('Try it on real pictures').click();
  await expect(bench.button('Use the samples')).toBeVisible();
  return bench;
}

async function downloaded(page, bench) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    bench.button('Download as a zip').click(),
  ]);
  return unzipSync(readFileSync(await download.path()));
}

test('the samples come out as a zip of twelve pictures', async ({ page }) => {
  const bench = await openPictures(page);
  await bench.button('Use the samples').click();
  await expect(bench.root).toContainText('Your code wrote 12 pictures from 12 photos.');
  await expect(bench.root.getByRole('progressbar')).toHaveJSProperty('value', 12);
  expect(Object.keys(await downloaded(page, bench))).toHaveLength(12);
});

test("the learner's photos become watermarked WebP of 800×600, and are sent nowhere", async ({ page }) => {
  const bench = await openPictures(page);
  const blue = await page.evaluate(async () => {
    const pen = new OffscreenCanvas(900, 1600).getContext('2d');
    pen.fillStyle = '#000080';
    pen.fillRect(0, 0, 900, 1600);
    return [...new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer())];
  });
  const uploads = [];
  page.on('request', (request) => request.method() !== 'GET' && uploads.push(request.url()));
  await bench.root.locator('[type=file]').setInputFiles([
    { name: 'año.v2.png', mimeType: 'image/png', buffer: Buffer.from(blue) },
    { name: 'año.v2.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(blue) },
    { name: 'broken.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('not a picture') },
  ]);
  await expect(bench.root.getByRole('alert').filter({ hasText: 'broken.jpg' })).toBeVisible();

  const files = await downloaded(page, bench);
  expect(Object.keys(files)).toEqual(['out/año.v2.webp', 'out/año.v2-2.webp']);
  const bytes = files['out/año.v2.webp'];
  expect(Buffer.from(bytes).toString('latin1', 0, 12)).toMatch(/^RIFF....WEBP$/s);
  const seen = await page.evaluate(
    async (data) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(data)]));
      const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      pen.drawImage(bitmap, 0, 0);
      const pale = (y) =>
        pen.getImageData(0, y, 800, 200).data.filter((value, index) => index % 4 === 0 && value > 150).length;
      return {
        size: [bitmap.width, bitmap.height],
        above: pale(0),
        middle: pale(200),
        corner: pen.getImageData(0, 0, 1, 1).data[2],
      };
    },
    [...bytes],
  );
  expect(seen).toMatchObject({ size: [800, 600], above: 0 });
  expect(seen.middle).toBeGreaterThan(1000);
  expect(seen.corner).toBeCloseTo(128, -1);
  expect(uploads).toEqual([]);
});

test('a photo that stops the code costs no other, and pictures of other code or photos say so or go', async ({
  page,
}) => {
  const bench = await openPictures(page);
  const png = await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } });
  const photo = (name, buffer = png) => ({ name, mimeType: 'image/png', buffer });
  const choose = (photos) => bench.root.locator('[type=file]').setInputFiles(photos);
  const names = bench.root.locator('.ensayo-gallery img + span');
  const copying = (end) => `export async function processImages(paths, env) {
    await Promise.all(paths.map(async (path) => env.write(path, await env.read(path))));
    ${end}
  }`;

  await bench.textarea.fill(copying(''));
  await choose([photo('a.png'), photo('broken.png', Buffer.from('not a picture')), photo('c.png')]);
  await expect(bench.root).toContainText('Your code wrote 2 pictures from 3 photos.');
  await expect(names).toHaveText(['photos/a.png', 'photos/c.png']);
  await expect(bench.root.getByRole('alert').filter({ hasText: 'it was run again' })).toBeVisible();

  await bench.textarea.fill(copying('throw new Error("too late");'));
  await expect(bench.root).toContainText('these pictures are from the earlier version');
  await expect(bench.button('Download as a zip')).toHaveCount(0);

  await choose([photo('d.png')]);
  await expect(names).toHaveText(['photos/d.png']);
  await expect(bench.root.getByRole('alert').filter({ hasText: 'too late' })).toBeVisible();
  await expect(bench.button('Download as a zip')).toBeVisible();

  await choose(Array.from({ length: 201 }, (_, index) => photo(`${index}.png`)));
  await expect(bench.root).toContainText('That is too many pictures');
  await expect(names).toHaveCount(0);
});
