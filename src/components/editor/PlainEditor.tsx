import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isHydrating } from '../islands/hydrate.js';
import { TextArea } from '../ui/TextArea.js';
import { highlightLines } from './highlight.js';
import type { PlainFile } from './plain-file.js';
import { indentOfNewLine, isTouchScreen } from './touch.js';

interface Props {
  area: RefObject<HTMLTextAreaElement | null>;
  name: string;
  file: PlainFile;
  markedLine?: number;
  text: string;
  label: string;
  readOnly: boolean;
  onChange: (text: string) => void;
}

function colouredCopy(text: string, markedLine: number | undefined): VNode {
  // Colouring is a fifth of the work of hydrating. With inner HTML given, Preact keeps the build's until the text changes.
  if (isHydrating())
    return <div class="ensayo-plain-copy" aria-hidden="true" dangerouslySetInnerHTML={{ __html: '' }} />;
  return (
    <div class="ensayo-plain-copy" aria-hidden="true">
      {highlightLines(text).map((line, index) => (
        <div class={index + 1 === markedLine ? 'ensayo-marked-line' : undefined}>{line}</div>
      ))}
    </div>
  );
}

/** A transparent textarea over a coloured copy of its text. It works before any script has loaded. */
export function PlainEditor({ area, name, file, text, markedLine, label, readOnly, onChange }: Props): VNode {
  const copy = useMemo(() => colouredCopy(text, markedLine), [text, markedLine]);
  useLayoutEffect(() => file.attach(area.current as HTMLTextAreaElement), [file]);
  useLayoutEffect(() => {
    const scroller = area.current?.closest('.ensayo-plain');
    const line = scroller?.querySelector<HTMLElement>('.ensayo-marked-line');
    if (scroller && line)
      scroller.scrollTop = line.offsetTop - (scroller.clientHeight - line.offsetHeight) / 2;
  }, [markedLine]);

  const beforeInput = (event: InputEvent): void => {
    const target = event.target as HTMLTextAreaElement;
    const { inputType } = event;
    const indent = inputType === 'insertLineBreak' && isTouchScreen() ? indentOfNewLine(target) : '';
    if (!indent && !inputType.startsWith('history')) return file.beforeEdit(target, inputType);
    event.preventDefault();
    if (indent) file.type(target, `\n${indent}`);
    // The browser's own history is the whole page's, so this may come from another field.
    else if (document.activeElement === target) file[inputType === 'historyUndo' ? 'undo' : 'redo'](target);
  };
  const undoWithKeys = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || readOnly || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    file[key === 'z' && !event.shiftKey ? 'undo' : 'redo'](event.target as HTMLTextAreaElement);
  };

  return (
    <div class="ensayo-plain" onScroll={({ currentTarget }) => file.noteScroll(currentTarget)}>
      <div class="ensayo-plain-sheet">
        <TextArea
          area={area}
          data-file={name}
          aria-label={label}
          readOnly={readOnly}
          text={text}
          wrap="off"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          onBeforeInput={beforeInput}
          onKeyDown={undoWithKeys}
          onText={(typed) => {
            file.noteText(typed);
            onChange(typed);
          }}
        />
        {copy}
      </div>
    </div>
  );
}

export function goToLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split('\n').slice(0, line);
  const end = lines.join('\n').length;
  area.focus({ preventScroll: true });
  area.setSelectionRange(end, end);
  area.nextElementSibling?.children[lines.length - 1]?.scrollIntoView({ block: 'center', inline: 'start' });
}
