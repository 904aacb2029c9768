import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shadowedBy } from '../../core/shadowing.js';
import { useStore } from '../platform/store.js';
import type { ExerciseStore } from '../state/exercise-store.js';
import { NameForm } from './NameForm.js';
import { OwnFiles, type Refusal } from './own-files.js';
import { say } from './strings.js';

export interface FilesPanelProps {
  store: ExerciseStore;
  lang: string;
  onClose(): void;
}

/** The learner's own files, with the ways to add, rename and delete one and to take that back. */
export function FilesPanel({ store, lang, onClose }: FilesPanelProps): VNode {
  useStore(store);
  const own = OwnFiles.of(store);
  const last = useStore(own).done.at(-1);
  const { view } = store;
  const panel = useRef<HTMLDivElement>(null);
  const [renamed, setRenamed] = useState<string>();
  // An action removes the control that was pressed, so `focus` is a selector for the one to focus instead.
  const [status, setStatus] = useState<{ text?: string; focus: string }>();
  useLayoutEffect(() => {
    if (status) (panel.current?.querySelector<HTMLElement>(status.focus) ?? panel.current)?.focus();
  }, [status]);

  const open = (file: string): void => {
    onClose();
    store.reveal({ file, line: 1 });
  };
  const add = (name: string): Refusal | undefined => own.add(name) ?? void open(name);
  const endRenaming = (name: string, text?: string): void => {
    setRenamed(undefined);
    setStatus({ text, focus: `[data-renames="${CSS.escape(name)}"]` });
  };
  const rename = (from: string, name: string): Refusal | undefined =>
    own.rename(from, name) ??
    void endRenaming(name, from === name ? undefined : say(lang, 'did-rename', { from, name }));
  const report = (refusal: Refusal | undefined, done: string): void =>
    setStatus({ text: refusal ? say(lang, refusal.key, refusal.values) : done, focus: '[data-undoes]' });
  const cancelWithKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || renamed === undefined) return;
    event.stopPropagation();
    endRenaming(renamed);
  };

  const row = (name: string): VNode => {
    const other = shadowedBy(name, view);
    return name === renamed ? (
      <NameForm
        {...{ lang, name }}
        id={`${view.id}:renaming`}
        label={say(lang, 'newName', { name })}
        action={say(lang, 'rename')}
        onName={(to) => rename(name, to)}
      >
        <button type="button" class="ensayo-link" onClick={() => endRenaming(name)}>
          {say(lang, 'cancel')}
        </button>
      </NameForm>
    ) : (
      <>
        <button type="button" class="ensayo-link ensayo-file-name" onClick={() => open(name)}>
          {name}
        </button>
        <button type="button" class="ensayo-link" data-renames={name} onClick={() => setRenamed(name)}>
          {say(lang, 'rename')}
          <span class="sr-only"> {name}</span>
        </button>
        <button
          type="button"
          class="ensayo-link"
          onClick={() => report(own.delete(name), say(lang, 'did-delete', { name }))}
        >
          {say(lang, 'delete')}
          <span class="sr-only"> {name}</span>
        </button>
        {other && <p class="ensayo-refusal">{say(lang, 'shadows', { other })}</p>}
      </>
    );
  };

  return (
    <div ref={panel} role="group" aria-label={say(lang, 'title')} tabIndex={-1} onKeyDown={cancelWithKey}>
      <NameForm
        lang={lang}
        id={`${view.id}:adding`}
        label={say(lang, 'newFile')}
        action={say(lang, 'add')}
        onName={add}
      />
      <ul>
        {own.names.map((name) => (
          <li key={name}>{row(name)}</li>
        ))}
      </ul>
      <div class="ensayo-file-status">
        <span role="status">{status?.text}</span>
        {last && (
          <button
            type="button"
            class="ensayo-link"
            data-undoes
            onClick={() => report(own.undo(), say(lang, 'undone'))}
          >
            {say(lang, `undo-${last.kind}`, last)}
          </button>
        )}
      </div>
      <p class="ensayo-muted">
        {say(lang, 'count', { count: own.names.length, max: view.addFiles?.max ?? 0 })}
      </p>
    </div>
  );
}
