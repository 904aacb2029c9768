import 'virtual:ensayo/strings';
import { LocalShelf } from '../storage/local-shelf.js';
import { didNotArrive } from '../platform/failed-import.js';
import { nextTask } from '../platform/next-task.js';
import { retry } from '../platform/retry.js';

/** `earlyEvents` is filled by the inline script of Island.astro. */
type IslandElement = HTMLElement & { earlyEvents?: Event[] };

export interface IslandModule<Props> {
  /** Hydrates `container` before it returns, and settles once the saved work is shown. */
  mount(container: HTMLElement, props: Props): Promise<void> | void;
}

// Not `pointerover`, which also fires when the page scrolls under a resting pointer.
const TOUCHES = ['pointermove', 'pointerdown', 'focusin', 'click', 'input'];

function replay(event: Event): void {
  const SameKind = event.constructor as typeof Event;
  event.target?.dispatchEvent(new SameKind(event.type, event));
}

async function mountIsland<Props>(island: IslandElement, module: IslandModule<Props>): Promise<void> {
  await nextTask();
  const props = JSON.parse(island.dataset.props ?? '') as Props;
  const shown = module.mount(island.firstElementChild as HTMLElement, props);
  // Removed after `mount`, so that the inline script goes on saving drafts if that throws.
  const early = island.earlyEvents ?? [];
  delete island.earlyEvents;
  early.forEach(replay);
  await shown;
  for (const field of island.querySelectorAll('[data-part-of]')) field.removeAttribute('readonly');
  island.dataset.live = '';
}

async function hydrate<Props>(
  island: IslandElement,
  load: () => Promise<IslandModule<Props>>,
): Promise<void> {
  const notice = island.querySelector(':scope > [data-not-loaded]') as HTMLElement;
  if (notice.matches(':focus-within')) island.querySelector('button')?.focus({ preventScroll: true });
  notice.hidden = true;
  try {
    await mountIsland(island, await load());
  } catch (error) {
    const isBroken = !didNotArrive(error);
    const [text, { broken = '' }] = [notice.firstElementChild as HTMLElement, notice.dataset];
    if (isBroken) text.textContent = broken.replace('{error}', () => String(error));
    notice.hidden = false;
    for (const button of notice.querySelectorAll('button'))
      button.onclick = () =>
        button.value === 'retry' && !isBroken ? retry(() => void hydrate(island, load)) : location.reload();
  }
}

/** Loads an island's script only when the learner reaches for it, has saved work in it, or follows a link to it. */
export function hydrateOnTouch<Props>(kind: string, load: () => Promise<IslandModule<Props>>): void {
  for (const island of document.querySelectorAll<IslandElement>(`[data-island="${kind}"]`)) {
    const waiting = new AbortController();
    const { signal } = waiting;
    const start = (): void => {
      if (!signal.aborted) void hydrate(island, load);
      waiting.abort();
    };
    const { drafts = '[]', address } = island.dataset;
    const startIfAddressed = (): unknown => address && location.hash.startsWith(address) && start();
    for (const type of TOUCHES) island.addEventListener(type, start, { signal });
    addEventListener('hashchange', startIfAddressed, { signal });
    for (const prefix of JSON.parse(drafts) as string[]) new LocalShelf(prefix).whenUsed(start, signal);
    startIfAddressed();
    if (island.earlyEvents?.length || island.matches(':focus-within')) start();
  }
}
