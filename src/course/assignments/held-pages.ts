import { tell } from '../../core/author-language.js';
import type { Settings } from '../../core/course-settings.js';
import type { Page } from '../pages.js';
import { addressInLanguage } from '../settings.js';
import { notOpen, type Release } from './release.js';

const OF_EXERCISE = /^(?:exercises|graders)\/([^/]+)\//;
const AN_ANSWER = /^exercises\/[^/]+\/solution\/|^graders\/[^/]+\/((right|wrong)\/|mistakes\.yaml)/;

/** Why a file of the course may not be published yet, if it may not. */
export function whyFileIsHeld(release: Release, file: string): string | undefined {
  const [, exercise = ''] = OF_EXERCISE.exec(file) ?? [];
  const closed = release.closedBy(exercise);
  if (closed) return notOpen(closed);
  const held = AN_ANSWER.test(file) && release.solutionHeldBy(exercise);
  if (!held) return undefined;
  return tell({
    es: `la tarea "${held.id}" no ha publicado sus soluciones`,
    en: `the assignment "${held.id}" has not released its solutions`,
  });
}

function whyPageIsHeld(release: Release, { exercises, imports }: Page): string | undefined {
  for (const { value } of exercises) {
    const closed = release.closedBy(value);
    if (closed)
      return tell({
        es: `muestra "${value}", y ${notOpen(closed)}`,
        en: `it shows "${value}", and ${notOpen(closed)}`,
      });
  }
  for (const { value } of imports) {
    const reason = whyFileIsHeld(release, value);
    if (reason) return tell({ es: `usa ${value}, y ${reason}`, en: `it uses ${value}, and ${reason}` });
  }
  return undefined;
}

/** The pages that wait for an assignment, and why. The text around an exercise gives it away, so all of it waits, in every language. */
export function heldPages(
  release: Release,
  pages: Page[],
  settings: Pick<Settings, 'languages'>,
): Map<Page, string> {
  const pathOf = ({ address }: Page): string => addressInLanguage(settings, address);
  const held = new Map<Page, string>();
  for (const page of pages.filter(({ draft }) => !draft)) {
    const reason = whyPageIsHeld(release, page);
    for (const translation of reason ? pages.filter((each) => pathOf(each) === pathOf(page)) : [])
      held.set(translation, reason as string);
  }
  return held;
}
