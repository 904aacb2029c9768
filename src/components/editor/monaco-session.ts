import type { editor, IDisposable } from 'monaco-editor/editor';
import { DOM_TYPES } from '../../core/compiler-options.js';
import type { Files } from '../../core/json.js';
import { normalizeText } from '../../core/program.js';
import { markAbsent } from './absent-marks.js';
import { addDom, addTypes, checkAllAgain, monaco } from './monaco.js';
import { NODE_GLOBALS } from '../../core/sandbox-globals.js';
import type { Problem } from './types.js';

export { restartTypeChecker } from './monaco.js';

export interface SessionInput {
  files: Files;
  readOnly: readonly string[];
  active: string;
  label: string;
  lang: string;
  needsNode?: boolean;
  hasDom?: boolean;
  onChange: (file: string, text: string) => void;
}

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fixedOverflowWidgets: true,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  scrollbar: { alwaysConsumeMouseWheel: false },
  scrollBeyondLastLine: false,
  overviewRulerBorder: false,
  renderLineHighlightOnlyWhenFocus: true,
  wordBasedSuggestions: 'currentDocument',
  // With this on, a paste waits for other ways to paste, and is dropped if a key comes first.
  pasteAs: { enabled: false },
  // Learners write Spanish in strings and comments.
  unicodeHighlight: { ambiguousCharacters: false },
  // The same measures as the textarea, so that the text stays put when Monaco takes over.
  folding: false,
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 18,
  padding: { top: 10, bottom: 10 },
  fontSize: 13,
  lineHeight: 21,
};

const RECHECK_MILLISECONDS = 600;

let sessions = 0;

/** One Monaco editor and its files. These have a folder of their own, so two editors can have files of one name. */
export class MonacoSession {
  private readonly folder = `/editor-${++sessions}/`;
  private readonly editor: editor.IStandaloneCodeEditor;
  private readonly models = new Map<string, editor.ITextModel>();
  private readonly views = new Map<editor.ITextModel, editor.ICodeEditorViewState | null>();
  private readonly markers: IDisposable;
  private readonly dataTypes = new Map<string, IDisposable>();
  private recheck: ReturnType<typeof setTimeout> | undefined;
  private showing = false;
  private unmark: (() => void) | undefined;

  constructor(
    private readonly host: HTMLElement,
    private input: SessionInput,
    types: Files,
    onProblems: (problems: Problem[]) => void,
  ) {
    this.addPackages(types);
    if (input.needsNode) addTypes('/node.d.ts', NODE_GLOBALS);
    const { fontFamily } = getComputedStyle(host);
    // The context menu stands beside the editor, where only this class gives it the theme's colours.
    host.classList.add('monaco-component');
    this.editor = monaco.editor.create(host, { ...OPTIONS, fontFamily, model: null });
    this.markers = monaco.editor.onDidChangeMarkers((uris) => {
      if (uris.some(({ path }) => path.startsWith(this.folder))) onProblems(this.problems());
    });
    this.show(input);
  }

  addPackages({ [DOM_TYPES]: dom, ...types }: Files): void {
    if (dom !== undefined) addDom(dom);
    for (const [name, text] of Object.entries(types)) addTypes(`${this.folder}node_modules/${name}`, text);
  }

  /** Carries on where the learner was in the textarea. */
  takeOver(area: HTMLTextAreaElement): void {
    const model = this.editor.getModel();
    if (!model) return;
    const [start, end] = [model.getPositionAt(area.selectionStart), model.getPositionAt(area.selectionEnd)];
    this.editor.setSelection(monaco.Range.fromPositions(start, end));
    this.editor.setScrollTop(area.closest('.ensayo-plain')?.scrollTop ?? 0);
    if (document.activeElement === area) this.editor.focus();
  }

  show(input: SessionInput): void {
    const previous = this.input;
    this.input = input;
    this.showing = true;
    for (const [name, text] of Object.entries(input.files)) this.setText(name, normalizeText(text));
    this.showing = false;

    const [from, to] = [this.editor.getModel(), this.models.get(input.active)];
    for (const [name, model] of this.models) {
      if (Object.hasOwn(input.files, name)) continue;
      this.models.delete(name);
      this.dataTypes.get(name)?.dispose();
      // Deferred until the editor has switched to another model.
      queueMicrotask(() => model.dispose());
    }
    if (String(Object.keys(input.files)) !== String(Object.keys(previous.files))) this.recheckSoon();
    if (!to || (to === from && input.label === previous.label)) return;
    if (from) this.views.set(from, this.editor.saveViewState());
    this.editor.setModel(to);
    this.editor.restoreViewState(this.views.get(to) ?? null);
    this.editor.updateOptions({ readOnly: input.readOnly.includes(input.active), ariaLabel: input.label });
  }

  goTo(line: number): void {
    const position = { lineNumber: line, column: Number.MAX_SAFE_INTEGER };
    this.editor.setPosition(position);
    this.editor.revealLineInCenter(line);
    this.host.scrollIntoView({ block: 'nearest' });
    this.editor.focus();
  }

  /** Points out a line of the file that is shown, or none. */
  mark(line: number | undefined): void {
    this.unmark?.();
    this.unmark = undefined;
    const model = this.editor.getModel();
    if (line === undefined || !model) return;
    const options = {
      isWholeLine: true,
      className: 'ensayo-marked-line',
      marginClassName: 'ensayo-marked-margin',
    };
    const marks = model.deltaDecorations([], [{ range: new monaco.Range(line, 1, line, 1), options }]);
    this.unmark = () => void (model.isDisposed() || model.deltaDecorations(marks, []));
    this.editor.revealLineInCenterIfOutsideViewport(line);
  }

  dispose(): void {
    clearTimeout(this.recheck);
    for (const part of [this.markers, this.editor, ...this.models.values()]) part.dispose();
  }

  private recheckSoon(): void {
    clearTimeout(this.recheck);
    this.recheck = setTimeout(checkAllAgain, RECHECK_MILLISECONDS);
  }

  /** An edit may mend the errors of a file that imports this one. And Monaco reads JSON only as a module beside it. */
  private noteText(name: string, text: string): void {
    if (name.endsWith('.json'))
      this.dataTypes.set(name, addTypes(`${this.folder}${name}.ts`, `export default ${text}`));
    else if (this.problems().some(({ file }) => file !== name)) this.recheckSoon();
  }

  private setText(name: string, text: string): void {
    const model = this.models.get(name) ?? this.addModel(name, text);
    if (model.getValue() === text) return;
    // As an edit of its own, so that Ctrl+Z takes back a reset too.
    model.pushStackElement();
    model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
    model.pushStackElement();
  }

  private addModel(name: string, text: string): editor.ITextModel {
    // Monaco tells any other language from the file's name.
    const language = /\.(m?[jt]s|[jt]sx)$/i.test(name) ? 'typescript' : undefined;
    const model = monaco.editor.createModel(text, language, monaco.Uri.file(this.folder + name));
    model.setEOL(monaco.editor.EndOfLineSequence.LF);
    model.updateOptions({ tabSize: 2, indentSize: 2, insertSpaces: true });
    model.onDidChangeContent(() => this.showing || this.input.onChange(name, model.getValue()));
    model.onDidChangeContent(() => this.noteText(name, model.getValue()));
    this.noteText(name, text);
    if (language === 'typescript' && !this.input.needsNode)
      markAbsent(model, this.input.lang, this.input.hasDom);
    this.models.set(name, model);
    return model;
  }

  /** Syntax errors come first, and then the order is that of the files and their lines. */
  private problems(): Problem[] {
    const problems = [...this.models].flatMap(([file, { uri }]) =>
      monaco.editor
        .getModelMarkers({ resource: uri })
        .filter(({ severity }) => severity === monaco.MarkerSeverity.Error)
        .map(({ startLineNumber: line, message, code }) => ({ file, line, message, syntax: isSyntax(code) }))
        .sort((a, b) => a.line - b.line),
    );
    return problems.sort((a, b) => Number(b.syntax) - Number(a.syntax));
  }
}

/** TypeScript numbers its syntax errors from 1000, and those of JSX from 17000. Its parser also gives 2657 and 2809. */
function isSyntax(code: unknown): boolean {
  return /^(1\d{3}|17\d{3}|2657|2809)$/.test(String(code));
}
