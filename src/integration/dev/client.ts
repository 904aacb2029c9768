// Runs on every page under `dev`.
import type { ViteHotContext } from 'vite/types/hot.js';

/** The `Server-Timing` entry in which a page carries the version of the course that it was made from. */
export const VERSION_ENTRY = 'ensayo-version';

export interface Notices {
  texts: string[];
  title: string;
  close: string;
}

const STYLE =
  'position:fixed;z-index:9999;inset:auto 1rem 1rem auto;max-width:min(44rem,100vw - 2rem);max-height:40vh;overflow:auto;' +
  'padding:.75rem 1rem;border:2px solid var(--sl-color-orange);border-radius:.5rem;background:var(--sl-color-black);' +
  'color:var(--sl-color-white);font-size:.875rem;overflow-wrap:anywhere';

function element(tag: string, text: string, style: string): HTMLElement {
  const made = Object.assign(document.createElement(tag), { textContent: text });
  made.style.cssText = style;
  return made;
}

function showNotices({ texts, title, close }: Notices): void {
  const box = element('div', '', STYLE);
  box.role = 'alert';
  box.dataset.notices = '';
  const button = element('button', close, 'float:right;margin-left:1rem;cursor:pointer');
  button.onclick = () => box.remove();
  box.append(button, element('b', title, ''), ...texts.map((text) => element('p', text, 'margin-top:.5rem')));
  document.body.append(box);
}

export function followCourse(hot: ViteHotContext): void {
  const problem = document.querySelector<HTMLElement>('pre[data-problem]')?.dataset.problem;
  const Overlay = customElements.get('vite-error-overlay');
  if (problem && Overlay) document.body.append(new Overlay(JSON.parse(problem)));
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const version = navigation?.serverTiming.find(({ name }) => name === VERSION_ENTRY)?.description;
  if (!problem) hot.on('ensayo:notices', showNotices);
  // This page missed any reload that was sent while it loaded, so the server compares versions.
  hot.send('ensayo:opened', { version, path: location.pathname });
}
