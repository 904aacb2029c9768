// The script of the page that a platform opens. It holds the one session, while the site's pages come and go in its frame.
import { h, render } from 'preact';
import { useTranslations } from '../../core/text.js';
import { hashText } from '../../core/hash-text.js';
import { readAllWork } from '../storage/all-work.js';
import { browserStorage } from '../storage/browser-storage.js';
import { exportWork } from '../storage/export.js';
import { coursePrefix, LocalShelf } from '../storage/local-shelf.js';
import { learnerShelf } from '../storage/shelves.js';
import { BrowserCopy } from './browser-copy.js';
import { findApi, Lms } from './lms.js';
import { Session } from './session.js';
import { type Host, type PackageSettings, pageAt, SITE_FOLDER } from './settings.js';
import { isAtRisk, StatusBar } from './StatusBar.js';

/** In milliseconds. A commit may block the page, so it waits for a pause in the typing, but not for ever. */
const WAIT = { pause: 1000, most: 5000, retry: 15_000 };

const settings = JSON.parse(document.querySelector('#settings')?.textContent ?? '') as PackageSettings;
const root = new URL(SITE_FOLDER, location.href).href;
const api = findApi(settings.version);
const lms = api && Lms.open(api, settings.version);
const [learnerId, learnerName = ''] = [lms?.get('learnerId'), lms?.get('learnerName')];
// One origin may serve several schools, whose ids repeat. A learner with no id gets a random one, so that nobody else finds their work.
const learner = learnerId
  ? `${encodeURIComponent(learnerId)}/${hashText(learnerName).toString(36)}`
  : `/${crypto.getRandomValues(new Uint32Array(4)).join('-')}`;
const scope = `scorm/${settings.id}/${learner}`;
const [storage, browserCopy] = [browserStorage(scope), new BrowserCopy(scope)];
const session = new Session(settings, storage, lms);
const frame = Object.assign(document.createElement('iframe'), { title: settings.title });

let timer: ReturnType<typeof setTimeout> | undefined;
let unsavedSince: number | undefined;
let page = { lang: settings.lang, address: '' };

async function exportAll(): Promise<void> {
  const ids = settings.exercises.map(({ id }) => id);
  exportWork(storage, { id: settings.courseId, base: root, scope }, '', await readAllWork(storage, ids));
}

function show(): void {
  const bar = h(StatusBar, {
    lang: page.lang,
    state: session.state,
    exercises: settings.exercises,
    isSaving: unsavedSince !== undefined,
    isInMemory: browserCopy.isInMemory,
    onExport: () => void exportAll(),
    onDismiss: () => session.dismiss(),
  });
  render(bar, document.querySelector('footer') as HTMLElement);
}

function notePage(): void {
  const open = frame.contentDocument;
  if (!open?.URL.startsWith(root)) return;
  page = { lang: open.documentElement.lang || page.lang, address: open.URL.slice(root.length) };
  document.documentElement.lang = page.lang;
}

function save(): void {
  clearTimeout(timer);
  unsavedSince = undefined;
  notePage();
  browserCopy.refill();
  session.save(page.address);
  browserCopy.keepSpare();
  if (session.state.refused) timer = setTimeout(save, WAIT.retry);
  show();
}

function saveSoon(): void {
  clearTimeout(timer);
  unsavedSince ??= Date.now();
  timer = setTimeout(save, Math.min(WAIT.pause, unsavedSince + WAIT.most - Date.now()));
  show();
}

function followPage(): void {
  save();
  const html = frame.contentDocument?.documentElement;
  if (!html) return;
  const takeTheme = (): void => void (document.documentElement.dataset.theme = html.dataset.theme);
  new MutationObserver(takeTheme).observe(html, { attributeFilter: ['data-theme'] });
  takeTheme();
}

/** The page that a link asked for, or else the one where the learner stopped, if the package still has it. */
function firstAddress(): string {
  for (const address of [location.hash.slice(1), lms?.get('location') ?? ''])
    if (address && pageAt(settings.pages, address.replace(/[?#].*/, ''))) return address;
  return settings.start;
}

async function launch(): Promise<void> {
  useTranslations(settings.translations);
  if (!learnerId || storage.probe()) browserCopy.moveToMemory();
  await browserCopy.open();
  if (await session.open()) {
    browserCopy.moveToMemory();
    await session.open();
  }
  if (!learnerShelf(storage).read().name) learnerShelf(storage).write('name', learnerName);

  const ensayo: Host = {
    scope,
    pages: settings.pages,
    noteCheck(id, check) {
      session.noteCheck(id, check);
      save();
    },
  };
  document.querySelector('main')?.append(Object.assign(frame, { ensayo, src: root + firstAddress() }));
  frame.addEventListener('load', followPage);
  session.subscribe(show);
  // Not every shelf: where the learner is reading changes at each scroll.
  for (const kind of ['work', 'example', 'before-reset'])
    new LocalShelf(`${coursePrefix(scope)}${kind}:`).watch(saveSoon);
  storage.whenCleared(save);
  // A closing page may not wait for the network, so each earlier sign of leaving is used.
  document.addEventListener('visibilitychange', save);
  addEventListener('beforeunload', (event) => {
    save();
    const hasWork = storage.owners('work').length + storage.owners('example').length > 0;
    if (browserCopy.isInMemory && isAtRisk(session.state) && hasWork) event.preventDefault();
  });
  addEventListener('pagehide', () => {
    save();
    lms?.close();
  });
  // The session has ended, and someone else may have logged in since.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  save();
}

launch().catch((error: unknown) => document.querySelector('main')?.replaceChildren(String(error)));
