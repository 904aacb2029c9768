import { tell } from '../core/author-language.js';
import type { Page } from './pages.js';

/** Gives the reason why a page must stay out of the built site, if it has one. */
type Rule = (page: Page) => string | undefined;

// Nothing else needs a rule: the built site keeps an exercise or a world only if one of its pages shows it.
const RULES: Rule[] = [
  ({ draft }) => (draft ? tell({ es: 'es un borrador', en: 'it is a draft' }) : undefined),
];

export interface Publication {
  published: Page[];
  withheld: { page: Page; reason: string }[];
}

/**
 * Splits a course's pages into those that `build` publishes and those that it does not. `held` has those that wait for
 * a date.
 */
export function publicationOf(pages: Page[], held?: ReadonlyMap<Page, string>): Publication {
  const publication: Publication = { published: [], withheld: [] };
  for (const page of pages) {
    const reason = RULES.map((rule) => rule(page)).find(Boolean) ?? held?.get(page);
    if (reason) publication.withheld.push({ page, reason });
    else publication.published.push(page);
  }
  return publication;
}
