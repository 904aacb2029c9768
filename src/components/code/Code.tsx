import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { answerFiles } from '../../core/questions/files.js';
import { isCodeFile } from '../../core/specifiers.js';
import { CodeEditor } from '../editor/CodeEditor.js';
import type { PaneProps } from '../state/pane.js';

/** The exercise's files, in the editor. */
export function Code({ store, state: { files, reveal, marked }, lang }: PaneProps): VNode {
  // This is slow to render, and Preact skips an element that is the same object as last time.
  return useMemo(() => {
    const { tabs, readOnly, needsNode, hasDom, addFiles } = store.view;
    // A terminal can add code to any exercise. The storage keeps no order, so these go by name.
    const own = Object.keys(files).filter((name) =>
      addFiles ? !answerFiles(store.view).includes(name) : isCodeFile(name),
    );
    const names = [...tabs, ...own.sort()];
    const editable = Object.fromEntries(names.map((name) => [name, files[name] ?? '']));
    return (
      <CodeEditor
        {...{ lang, reveal, marked, needsNode, hasDom }}
        files={{ ...editable, ...readOnly }}
        readOnly={Object.keys(readOnly)}
        loadTypes={() => store.loadDeclarations()}
        onChange={(name, text) => store.setFile(name, text)}
        onSubmit={() => void store.check()}
      />
    );
  }, [store, files, reveal, marked, lang]);
}
