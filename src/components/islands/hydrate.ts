import { hydrate, options, type VNode } from 'preact';
import { keepFocus } from '../platform/keep-focus.js';
import { nextTask } from '../platform/next-task.js';

let hydrating = false;

/** Whether this render is a hydration, in which a component may leave the build's HTML as it is. */
export const isHydrating = (): boolean => hydrating;

/** Hydrates at once, so that events have their handlers. The next render, which shows the saved work, gets a task of its own. */
export function hydrateInTwoSteps(tree: VNode, container: HTMLElement): Promise<void> {
  const later = nextTask();
  options.debounceRendering = (render) => void later.then(render);
  hydrating = true;
  try {
    hydrate(tree, container);
  } finally {
    hydrating = false;
  }
  keepFocus(container);
  return later.then(() => void delete options.debounceRendering);
}
