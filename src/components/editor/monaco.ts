import type { IDisposable } from 'monaco-editor/editor';
import { COMPILER_OPTIONS, DOM_TYPES } from '../../core/compiler-options.js';
import { SANDBOX_GLOBALS } from '../../core/sandbox-globals.js';
import { monaco, typescript } from '../../vendor/monaco.js';

typescript.typescriptDefaults.setCompilerOptions({ ...COMPILER_OPTIONS, allowNonTsExtensions: true });
typescript.typescriptDefaults.setEagerModelSync(true);

/** New options make Monaco start another worker. */
export function restartTypeChecker(): void {
  typescript.typescriptDefaults.setCompilerOptions(typescript.typescriptDefaults.getCompilerOptions());
}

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
