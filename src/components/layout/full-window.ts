/** The siblings of `element` and of its ancestors, except the live region through which Monaco announces. */
function outside(element: HTMLElement): HTMLElement[] {
  const parent = element.parentElement;
  if (!parent || element === document.body) return [];
  const siblings = [...parent.children] as HTMLElement[];
  return [
    ...siblings.filter(
      (other) => other !== element && !other.inert && !other.matches('.monaco-aria-container'),
    ),
    ...outside(parent),
  ];
}

/**
 * Lifts `frame` over the whole window, and gives the function that puts it back. Its nodes stay where they are, so
 * the editor, a check and a terminal go on. `holder` keeps its height meanwhile, so the lesson behind does not move.
 */
export function fillWindow(frame: HTMLElement, holder: HTMLElement): () => void {
  const page = document.documentElement;
  const others = outside(frame);
  holder.style.height = `${holder.getBoundingClientRect().height}px`;
  // The padding takes the scroll bar's place, so that the lesson's lines break as before.
  Object.assign(page.style, { paddingInlineEnd: `${innerWidth - page.clientWidth}px`, overflow: 'hidden' });
  for (const other of others) other.inert = true;
  frame.popover = 'manual';
  frame.showPopover();
  return () => {
    frame.popover = null;
    for (const other of others) other.inert = false;
    Object.assign(page.style, { paddingInlineEnd: '', overflow: '' });
    holder.style.height = '';
  };
}
