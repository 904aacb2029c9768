import type { Page } from '@playwright/test';
import { startStandIn } from '../support/stand-in/server.js';
import { test as base, expect } from './fixtures.js';

/** Adds a stand-in for StackBlitz's service, which the page's client is pointed at. */
export const test = base.extend<{ standIn: Awaited<ReturnType<typeof startStandIn>> }>({
  standIn: async ({ context }, use) => {
    const standIn = await startStandIn();
    await standIn.useIn(context);
    await use(standIn);
    // A page may still be drawing a run, and would find the service gone.
    for (const page of context.pages()) await page.close();
    await standIn.close();
  },
});

/** Presses an exercise's Check, or another of its buttons, and gives the report that follows. */
export async function reportAfter(page: Page, id: string, button = 'Check') {
  const root = page.locator(`[data-exercise="${id}"]`);
  const pending = await root.evaluateHandle((element) => ({
    report: new Promise((resolve) =>
      element.addEventListener('ensayo:report', (event) => resolve((event as CustomEvent).detail)),
    ),
  }));
  await root.getByRole('button', { name: button, exact: true }).click();
  return pending.evaluate(({ report }) => report);
}

export { expect };
