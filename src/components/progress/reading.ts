import { course } from 'virtual:ensayo/outline';
import { LocalShelf, shelfPrefix } from '../storage/local-shelf.js';
import { lessonAt } from './lesson-at.js';

/** Where the learner was last, on this device. A heading's id holds only in its language. */
export type Place = { lesson: string; lang: string; anchor: string };

export const placeShelf = new LocalShelf(shelfPrefix(course.scope, 'progress', 'place'));

/** The sections and exercises of the open lesson, in order. */
export const landmarks = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>('.sl-markdown-content :is(h2[id], h3[id], [data-exercise])'),
];

/** Saves the reading position, so that the home page can link back to it. */
export function followReading(): void {
  const lesson = lessonAt(location.pathname);
  if (!lesson) return;
  const { lang } = document.documentElement;
  const note = (): void => {
    const anchor =
      landmarks().findLast((mark) => mark.getBoundingClientRect().top < innerHeight / 2)?.id ?? '';
    for (const [name, value] of Object.entries({ lesson, lang, anchor } satisfies Place))
      placeShelf.write(name, value);
  };
  let pause: ReturnType<typeof setTimeout> | undefined;
  addEventListener('scroll', () => {
    clearTimeout(pause);
    pause = setTimeout(note, 500);
  });
  addEventListener('pagehide', note);
}
