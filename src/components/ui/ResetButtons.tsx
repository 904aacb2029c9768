import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from './Icon.js';
import { sayOfExercise as say } from './strings.js';

interface Props {
  lang: string;
  untouched: boolean;
  hasSetAside: boolean;
  onReset(): void;
  onUndo(): void;
}

/** Reset, and the way back from it. */
export function ResetButtons({ lang, untouched, hasSetAside, onReset, onUndo }: Props): VNode {
  const resetButton = useRef<HTMLButtonElement>(null);
  const undo = (): void => {
    onUndo();
    // Undoing from an untouched starter sets nothing aside, so this link is about to be removed.
    if (untouched) resetButton.current?.focus();
  };
  return (
    <>
      {hasSetAside && (
        <button type="button" class="ensayo-link" onClick={undo}>
          {say(lang, untouched ? 'undo' : 'swapBack')}
        </button>
      )}
      <button
        type="button"
        class="ensayo-button"
        ref={resetButton}
        aria-disabled={untouched}
        onClick={onReset}
      >
        <Icon name="reset" />
        {say(lang, 'reset')}
      </button>
    </>
  );
}
