// Replaces the browser features that a sandboxed frame lacks, or tells the learner why they do nothing.
import { inspect } from '../../../core/inspect.js';
import type { PageData, StorageName } from '../protocol.js';
import { listenLast } from './listen.js';
import { remark, send } from './send.js';

/** The frame has no storage of its own, and asking for it throws. The workbench hands this one on to the next page. */
function memoryStorage(storage: StorageName, kept = '{}'): Storage {
  const items = JSON.parse(kept) as Record<string, string>;
  let pending = false;
  const changed = (): true => {
    if (!pending)
      queueMicrotask(
        () => ((pending = false), send({ type: 'stored', storage, items: JSON.stringify(items) })),
      );
    return (pending = true);
  };
  const write = (key: string, value: unknown): true => ((items[key] = String(value)), changed());
  const remove = (key: string): true => (delete items[key], changed());
  Object.setPrototypeOf(items, {
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key: string, value: unknown) => void write(key, value),
    removeItem: (key: string) => void remove(key),
    clear: () => Object.keys(items).forEach(remove),
    key: (index: number) => Object.keys(items)[index] ?? null,
    get length() {
      return Object.keys(items).length;
    },
  });
  return new Proxy(items, {
    set: (_, key, value) => write(String(key), value),
    deleteProperty: (_, key) => remove(String(key)),
  }) as Storage;
}

function preventSubmit(event: SubmitEvent): void {
  if (event.defaultPrevented || (event.target as HTMLFormElement).method === 'dialog') return;
  event.preventDefault();
  remark('noSubmit');
}

export function addStandIns({ stored }: PageData): void {
  for (const name of ['localStorage', 'sessionStorage'] as const)
    Object.defineProperty(window, name, { value: memoryStorage(name, stored[name]) });
  for (const [name, answer] of Object.entries({ alert: undefined, confirm: true, prompt: null }))
    Reflect.set(
      window,
      name,
      (text: unknown = '') => (remark('noDialog', `${name}(${inspect(text)})`), answer),
    );
  // No content security policy covers these.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) Reflect.deleteProperty(window, name);

  // A page that focuses a field as it loads would take the keyboard from the editor at each pause.
  const focus = Reflect.get(HTMLElement.prototype, 'focus');
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };

  listenLast('submit', preventSubmit);
}
