import type { IDisposable } from 'monaco-editor/editor';
import { COMPILER_OPTIONS, DOM_TYPES } from '../../core/compiler-options.js';
import { SANDBOX_GLOBALS } from '../../core/sandbox-globals.js';
import { monaco, typescript } from '../../vendor/monaco.js';
import { startCompiler } from '../platform/compiler-worker.js';
import { Store } from '../platform/store.js';

let compilerMessages: Record<string, string> | undefined;

/** TypeScript's messages in the page's language, for the workers that start from now on. */
export function setCompilerMessages(messages: typeof compilerMessages): void {
  compilerMessages = messages;
}

/** Whether the download of the worker that finds type errors has failed. */
class TypeChecker extends Store<{ failed: boolean }> {
  /** Started before Monaco asks for it, so that it downloads while the editor is being drawn. */
  private first: Worker | undefined = this.create();

  start(): Worker {
    const worker = this.first ?? this.create();
    this.first = undefined;
    worker.postMessage(compilerMessages);
    return worker;
  }

  retry(): void {
    this.first = undefined;
    this.update({ failed: false });
    // New options make Monaco start another worker.
    typescript.typescriptDefaults.setCompilerOptions(typescript.typescriptDefaults.getCompilerOptions());
  }

  private create(): Worker {
    return watched(startCompiler('editor'), () => this.update({ failed: true }));
  }
}

/** An error with no message is the worker's script failing to arrive, which Monaco would only throw. */
function watched(worker: Worker, onNotLoaded?: () => void): Worker {
  worker.addEventListener('error', (event) => {
    if (event.message) return;
    event.stopImmediatePropagation();
    onNotLoaded?.();
  });
  return worker;
}

export const typeChecker = new TypeChecker({ failed: false });

const startEditorWorker = (): Worker =>
  new Worker(new URL('./editor.worker.js', import.meta.url), { type: 'module' });

self.MonacoEnvironment = {
  getWorker: (_id, label) => (label === 'typescript' ? typeChecker.start() : watched(startEditorWorker())),
};

typescript.typescriptDefaults.setCompilerOptions({ ...COMPILER_OPTIONS, allowNonTsExtensions: true });
typescript.typescriptDefaults.setEagerModelSync(true);

export function addTypes(path: string, text: string): IDisposable {
  return typescript.typescriptDefaults.addExtraLib(text, `file://${path}`);
}

let revision = 0;

/** Monaco checks a file when that file changes, and not when one that it imports does. New types make it check all. */
export function checkAllAgain(): void {
  addTypes('/revision.d.ts', `// ${++revision}`);
}

addTypes('/globals.d.ts', SANDBOX_GLOBALS);

/** Adds the DOM's globals for every editor of the page. Editors with no DOM mark their uses as absent. */
export function addDom(declarations: string): void {
  addTypes('/globals.d.ts', '');
  addTypes(`/${DOM_TYPES}`, declarations);
}

function followTheme(): void {
  const page = document.documentElement;
  const background = getComputedStyle(document.body).backgroundColor.match(/\d+/g) ?? [];
  const hex = background.slice(0, 3).map((channel) => Number(channel).toString(16).padStart(2, '0'));
  monaco.editor.defineTheme('ensayo', {
    base: page.dataset.theme === 'light' ? 'vs' : 'vs-dark',
    inherit: true,
    rules: [],
    colors: { 'editor.background': `#${hex.join('')}` },
  });
  monaco.editor.setTheme('ensayo');
}

followTheme();
new MutationObserver(followTheme).observe(document.documentElement, { attributeFilter: ['data-theme'] });

export { monaco };
