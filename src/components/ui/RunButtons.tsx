import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './Icon.js';
import { say } from './strings.js';

interface Props {
  label: string;
  running: boolean;
  lang: string;
  onRun(): void;
  onStop(): void;
  /** Other buttons that start something which Stop can end. */
  children?: ComponentChildren;
}

export function RunButtons({ label, running, lang, onRun, onStop, children }: Props): VNode {
  return (
    <>
      <button
        type="button"
        class="ensayo-button"
        data-primary
        aria-keyshortcuts="Control+Enter Meta+Enter"
        onClick={onRun}
      >
        <Icon name="play" />
        {label}
      </button>
      {children}
      <button type="button" class="ensayo-button" aria-disabled={!running} onClick={onStop}>
        <Icon name="stop" />
        {say(lang, 'stop')}
      </button>
    </>
  );
}
