import type { VNode } from 'preact';
import type { PaneProps } from '../state/pane.js';
import { Notice } from '../ui/Notice.js';
import { say } from './label.js';

export function TryingNotice({ store, state, lang }: PaneProps): VNode | null {
  if (!state.trying) return null;
  return <Notice text={say(lang, 'unsaved')} actions={{ [say(lang, 'own')]: () => store.try() }} />;
}
