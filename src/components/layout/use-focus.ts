import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PaneRequest } from '../state/exercise-state.js';
import { scrollTo } from '../ui/scroll-to.js';
import type { LayoutStore } from './layout-store.js';

function leadTo(frame: HTMLElement, { pane, subject = pane }: PaneRequest, isInLesson: boolean): void {
  const box = frame.querySelector<HTMLElement>(`[data-pane="${CSS.escape(pane)}"]`);
  // The editor takes the focus by itself, to put the cursor on a line.
  if (!box || pane === 'editor') return;
  const target = box.querySelector<HTMLElement>(`[data-subject="${CSS.escape(subject)}"]`) ?? box;
  if (!target.hasAttribute('tabindex')) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  scrollTo(target);
  if (isInLesson) (target.closest('[data-enlarged]') ? target : box).scrollIntoView({ block: 'nearest' });
}

/** Moves the focus, and what is in view, along with the layout. */
export function useFocus(layout: LayoutStore, frame: RefObject<HTMLElement | null>): void {
  const { mode, front } = layout.state;
  const { request, activity } = layout.exercise.state;
  const isInLesson = mode === 'embedded';
  const find = (selector: string): HTMLElement | null | undefined => frame.current?.querySelector(selector);

  const wasInLesson = useRef(true);
  useLayoutEffect(() => {
    if (wasInLesson.current !== isInLesson) find('.ensayo-workspace-toggle')?.focus({ preventScroll: true });
    wasInLesson.current = isInLesson;
  }, [isInLesson]);

  // Text wraps differently in each layout, so the criterion to mend is scrolled into view again.
  useLayoutEffect(() => frame.current?.querySelectorAll('[data-foremost]').forEach(scrollTo), [mode]);

  useLayoutEffect(() => {
    const left = document.activeElement?.closest('[data-region]:not([data-front])');
    // The actions are in the editor's region, and stay in view with every tab.
    if (mode === 'tabs' && left && !document.activeElement?.closest('.ensayo-actions'))
      find('[data-front]')?.focus({ preventScroll: true });
  }, [mode, front]);

  useLayoutEffect(() => {
    if (request && frame.current) leadTo(frame.current, request, isInLesson);
  }, [request]);

  useLayoutEffect(() => {
    // A design question shows its own verdict, so a check asked for from there leaves it in view.
    if (activity === 'checking' && !document.activeElement?.closest('[data-region=task] [data-pane]'))
      layout.showVerdict();
  }, [activity]);
}
