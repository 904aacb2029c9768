import { course, exercisesByLesson } from 'virtual:ensayo/outline';
import { openStorage } from '../storage/open-storage.js';
import { passedShelf } from '../storage/shelves.js';
import { type Standing, standingOf } from '../storage/versions.js';
import { lessonAt } from './lesson-at.js';
import { landmarks, type Place, placeShelf } from './reading.js';
import { say } from './strings.js';

const { lang } = document.documentElement;
const storage = openStorage(course);
const stored = new Map<string, Standing>();
/** The standings of open exercises. They override the stored ones, since the storage may have refused the work. */
const live = new Map<string, Standing>();
const standingOfId = (id: string): Standing => live.get(id) ?? stored.get(id) ?? 'new';
const countPassed = (ids: string[]): number => ids.filter((id) => standingOfId(id) === 'passed').length;

function showBadge(link: HTMLElement, ids: string[]): void {
  const [done, count] = [countPassed(ids), ids.length];
  link.querySelector('.ensayo-badge')?.remove();
  if (done === 0) return;
  Object.assign(link.appendChild(document.createElement('span')), {
    className: 'ensayo-badge',
    role: 'img',
    ariaLabel: say(lang, 'done', { done, count }),
    textContent: done === count ? '✓' : `${done}/${count}`,
  });
}

function showLessons(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(
    '.sidebar-content a, .ensayo-lessons li a',
  )) {
    const ids = exercisesByLesson[lessonAt(link.pathname) ?? ''] ?? [];
    const [done, count] = [countPassed(ids), ids.length];
    link.toggleAttribute('data-complete', count > 0 && done === count);
    const sentence = link.querySelector('small');
    if (sentence) sentence.textContent = say(lang, 'done', { done, count });
    else showBadge(link, ids);
  }
}

/** The list of the lesson's exercises, and the sections that hold them in its table of contents. */
function showContents(): void {
  for (const link of document.querySelectorAll<HTMLElement>('[data-standing-of]')) {
    const standing = standingOfId(link.dataset.standingOf ?? '');
    link.dataset.standing = standing;
    link.querySelector('small')?.replaceChildren(standing === 'new' ? '' : say(lang, standing));
  }
  const bySection = new Map<string, string[]>();
  let ids: string[] = [];
  for (const { id, dataset } of landmarks()) {
    if (dataset.exercise) ids.push(dataset.exercise);
    else bySection.set(`#${id}`, (ids = []));
  }
  for (const link of document.querySelectorAll<HTMLElement>('starlight-toc a, mobile-starlight-toc a'))
    showBadge(link, bySection.get(link.getAttribute('href') ?? '') ?? []);
}

function offerResume(): void {
  const { lesson = '', lang: readIn, anchor }: Partial<Place> = placeShelf.read();
  if (!Object.hasOwn(exercisesByLesson, lesson)) return;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-resume]')) {
    const fits = anchor && (readIn === lang || anchor.startsWith('exercise-'));
    link.href = `${link.dataset.resume}${lesson}${fits ? `#${anchor}` : ''}`;
    link.textContent = say(lang, 'resume');
  }
}

async function refresh(): Promise<void> {
  offerResume();
  const everPassed = passedShelf(storage).read();
  // Only these need their versions read, which may be long.
  const passed = Object.keys(everPassed);
  const versions = await storage.readVersions(passed).catch(() => []);
  stored.clear();
  for (const id of new Set([...storage.owners('work'), ...passed])) {
    const own = versions[passed.indexOf(id)] ?? [];
    stored.set(id, standingOf(storage.shelf('work', id).read(), own, Object.hasOwn(everPassed, id)));
  }
  showLessons();
  showContents();
}

export function showStanding(exercise: string, standing: Standing): void {
  live.set(exercise, standing);
  showLessons();
  showContents();
}

let isFollowing = false;

/** Marks what is done wherever lessons or exercises are listed, and offers the way back to where the learner stopped. */
export function showProgress(): void {
  if (isFollowing) return;
  isFollowing = true;
  // Another tab saves at every key.
  let pause: ReturnType<typeof setTimeout> | undefined;
  storage.watch(() => {
    clearTimeout(pause);
    pause = setTimeout(() => void refresh(), 200);
  });
  void refresh();
}
