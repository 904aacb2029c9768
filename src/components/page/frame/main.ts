// The entry of the script that runs first in a previewed page. Its exports are the global that `FRAME` names.
import { failedOutcomeOf } from '../../../core/failed-outcome.js';
import { renderLoopWatch } from '../../../core/render-loop.js';
import { createOutput } from '../../../harness/console.js';
import { asModule, type ModuleFactory, Modules } from '../../../harness/modules.js';
import { fileOf, FOLDER, FRAME, type PageData } from '../protocol.js';
import { listen } from './listen.js';
import { serveFiles } from './own-files.js';
import { REPORTED, stop, wasStopped } from './runaway.js';
import { send, workbench } from './send.js';
import { addStandIns } from './surroundings.js';

export { call, turn } from './runaway.js';

const MOST_ERRORS = 50;

let data: PageData;
let modules: Modules;
let errors = 0;
/** The file that is being evaluated. The browser gives a syntax error its line, and no file. */
let evaluating: string | undefined;
let defined: unknown;
/** Module scripts run one after another. */
let lastModule: Promise<unknown> = Promise.resolve();

export function report(thrown: unknown, place = ''): void {
  if (thrown === REPORTED || wasStopped() || errors++ >= MOST_ERRORS) return;
  const { finding } = failedOutcomeOf(thrown);
  send({ type: 'finding', level: 'error', finding: { ...finding, stack: `${finding.stack}\n${place}` } });
}

/** Runs code in a script element, since `eval` neither shares top-level names nor gives a syntax error's line. */
function evaluate(path: string, code: string): void {
  const element = document.createElement('script');
  element.textContent = `${code}\n//# sourceURL=${encodeURI(fileOf(path))}`;
  evaluating = fileOf(path);
  document.documentElement.append(element);
  evaluating = undefined;
  element.remove();
}

export function define(value: unknown): void {
  defined = value;
}

function valueOf<Value>(path: string, expression: string): Value {
  defined = undefined;
  evaluate(path, `${FRAME}.define(${expression});`);
  if (!defined) throw REPORTED;
  return defined as Value;
}

export function script(path: string): void {
  evaluate(path, data.scripts[path] ?? '');
}

export function module(path: string): void {
  lastModule = lastModule.then(() => modules.load(path)).catch(report);
}

export function style(css: string): void {
  document.head.append(Object.assign(document.createElement('style'), { textContent: css }));
}

function loadModules({ bundle, modules: compiled }: PageData): Modules {
  const libraries = bundle
    ? valueOf<Record<string, object>>('packages', `(() => { ${bundle}\nreturn libraries.default; })()`)
    : {};
  return new Modules({
    learnerFolder: FOLDER,
    declared: Object.keys(libraries),
    exists: (path) => Object.hasOwn(compiled, path),
    byName: (specifier) => asModule(libraries[specifier] ?? {}),
    compile(path) {
      const module = compiled[path] ?? { body: '', imports: [] };
      if ('key' in module) return module;
      const { body, imports } = module;
      const factory = `async function (exports, require, __import) { 'use strict'; {${body}\n}}`;
      return { imports, factory: valueOf<ModuleFactory>(path, factory) };
    },
  });
}

export function start(given: PageData): void {
  data = given;
  document.currentScript?.remove();
  // React reports from far below the learner's code.
  Error.stackTraceLimit = 40;
  const isRenderLoop = renderLoopWatch();
  const { consoleMethods } = createOutput((event) => {
    if (wasStopped()) return;
    if (isRenderLoop(event)) stop('renderLoop', new Error().stack);
    else if (event.type === 'log') send({ type: 'log', ...event.line, stack: new Error().stack });
    else if (event.type === 'warning') send({ type: 'finding', level: 'warn', finding: event.finding });
  });
  Object.assign(console, consoleMethods);
  listen('error', (event) => {
    // An element's, such as an image that did not load.
    if (event.target !== window) return;
    event.preventDefault();
    report(event.error ?? event.message, `${evaluating ?? event.filename}:${event.lineno}`);
  });
  listen('unhandledrejection', (event) => (event.preventDefault(), report(event.reason)));
  listen('message', (event) => {
    if (event.source !== workbench) return;
    event.stopImmediatePropagation();
    send({ type: 'alive' });
  });
  addEventListener('load', () => {
    send({ type: 'loaded' });
    // A library draws the page a moment later.
    if (data.scrollY > 0) setTimeout(() => window.scrollTo(0, data.scrollY), 50);
  });
  listen('scroll', () => send({ type: 'scrolled', scrollY: window.scrollY }));
  listen('beforeunload', () => send({ type: 'left' }));
  addStandIns(data);
  serveFiles(data);
  modules = loadModules(data);
}
