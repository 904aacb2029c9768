import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixtures.js';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function expectAccessible(page, within = 'html') {
  const { violations } = await new AxeBuilder({ page })
    .include(within)
    // Starlight's: its name leaves out the shortcut that it shows.
    .exclude('button[data-open-modal]')
    .setLegacyMode()
    .options({ resultTypes: ['violations'], runOnly: WCAG })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(found).toEqual([]);
}
