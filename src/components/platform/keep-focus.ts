function ancestorsOf(element: HTMLElement): HTMLElement[] {
  return element.parentElement ? [element, ...ancestorsOf(element.parentElement)] : [];
}

/** When the focused control is removed, the focus goes to its nearest visible ancestor, and not to the top of the page. */
export function keepFocus(container: HTMLElement): void {
  let path: HTMLElement[] = [];
  container.addEventListener('focusin', ({ target }) => (path = ancestorsOf(target as HTMLElement)));
  container.addEventListener('focusout', ({ target }) =>
    // Some browsers also send this as they remove the control, which only shows afterwards.
    queueMicrotask(() => {
      if (path[0] === target && path[0].isConnected && document.activeElement !== target) path = [];
    }),
  );
  new MutationObserver(() => {
    if (!path[0] || path[0].isConnected || document.activeElement !== document.body) return;
    for (const holder of path.filter(({ isConnected, offsetHeight }) => isConnected && offsetHeight > 0)) {
      if (!holder.hasAttribute('tabindex')) holder.tabIndex = -1;
      holder.focus({ preventScroll: true });
      if (document.activeElement === holder) return;
    }
  }).observe(container, { childList: true, subtree: true });
}
