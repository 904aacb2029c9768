import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { putFiles } from '../support/in-page.js';
import { expect } from './fixtures.js';

export const LESSON = { es: 'lessons/building-blocks/', en: 'en/lessons/building-blocks/' };
export const MONACO_SCRIPT = /monaco-(session|workers).*\.js/;
/** It takes seconds to start, so tests of other things hold it back. */
export const TYPE_CHECKER = /ts\.worker/;
export const WORKBENCH_SCRIPT = /\/mount\..*\.js/;

export const source = (path: string) => readFileSync(path, 'utf8');
export const STARTER = source('exercises/image-pipeline/starter/pipeline.ts');
export const RIGHT = source('exercises/image-pipeline/solution/pipeline.ts');
export const SERIAL = source('graders/image-pipeline/wrong/serial/pipeline.ts');
export const pipelineThat = (body: string) => `export async function processImages() {\n${body}\n}\n`;

/** One exercise's controls. */
export function workbench(page: Page, id = 'image-pipeline') {
  const root = page.locator(`[data-exercise="${id}"]`);
  const monaco = root.locator('.monaco-editor[data-uri]');
  const textarea = root.locator('.ensayo-plain textarea');
  return {
    root,
    monaco,
    textarea,
    check: root.locator('.ensayo-actions').getByRole('button', { name: /^(Comprobar|Check)$/ }),
    summary: root.locator('.ensayo-results-head').getByRole('status'),
    problem: root.locator('.ensayo-problem'),
    button: (name: string) => root.getByRole('button', { name, exact: true }),
    pane: (id: string) => root.locator(`[data-pane="${id}"]`),
    /** Presses the button that unfolds a pane, or leads to it. */
    show: (id: string) => root.locator(`[data-opens="${id}"]`).click(),
    versions: root.getByRole('radiogroup', { name: 'Compare with' }).locator('label'),
    row: (criterion: string) => root.locator(`[data-criterion="${criterion}"]`),
    saved: (file = 'pipeline.ts') =>
      page.evaluate(
        (end) => Object.entries(localStorage).find(([key]) => key.endsWith(end))?.[1],
        `:work:${id}:${file}`,
      ),
    async openMonaco() {
      await textarea.click();
      await expect(monaco).toHaveClass(/\bfocused\b/);
    },
    /** Replaces the focused editor's text. Pasted, since Monaco adds brackets and indentation to typing. */
    async paste(text: string) {
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('ControlOrMeta+A');
      await page.keyboard.press('ControlOrMeta+V');
    },
  };
}

export async function openLesson(page: Page, lang: keyof typeof LESSON = 'en') {
  await page.goto(LESSON[lang]);
  return workbench(page);
}

/** Keeps the matching requests waiting until the returned function is called. */
export async function holdBack(page: Page, url: RegExp) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

export async function fillStorage(page: Page) {
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // The next, smaller piece may fit.
      }
    }
  });
}

export const putWork = (page: Page, id: string, files: Record<string, string>) =>
  workbench(page, id).root.evaluate(putFiles, files);
