const listeners: (() => void)[] = [];
// `document.write` on a page that has loaded replaces the document, and takes every listener with it.
new MutationObserver(() => listeners.forEach((add) => add())).observe(document, { childList: true });

/** Listens on the window, before any listener of the page's. */
export function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const add = (): void => addEventListener(type, listener, true);
  listeners.push(add);
  add();
}

/** Listens after every listener of the page's, by being added again in each event's capture phase. */
export function listenLast<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  listen(type, () => (removeEventListener(type, listener), addEventListener(type, listener)));
}
