import type { ComponentProps, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

type Props = ComponentProps<'textarea'> & {
  text: string;
  onText(text: string): void;
  area?: RefObject<HTMLTextAreaElement | null>;
};

/** A browser has one undo history for the whole page, which would reach into a field that the learner has left. */
function ignoreUndoFromOtherFields(event: InputEvent): void {
  if (event.inputType.startsWith('history') && document.activeElement !== event.target)
    event.preventDefault();
}

/** Not a controlled field: hydrating one would wipe what was typed before the script arrived. */
export function TextArea({ text, onText, area: given, ...attributes }: Props): VNode {
  const own = useRef<HTMLTextAreaElement>(null);
  const area = given ?? own;
  const [initial] = useState(text);
  const shown = useRef(text);
  useLayoutEffect(() => {
    if (area.current && shown.current !== text && area.current.value !== text) area.current.value = text;
    shown.current = text;
  }, [area, text]);
  return (
    <textarea
      onBeforeInput={ignoreUndoFromOtherFields}
      {...attributes}
      ref={area}
      defaultValue={initial}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
    />
  );
}
