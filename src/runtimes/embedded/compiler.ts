import { JSException, JSValueHandle, type QuickJS } from 'quickjs-wasi';
import type { Finding } from '../../core/finding.js';
import type { JsxLibrary } from '../../core/runtime.js';
import { perFile } from '../per-file.js';
import { isStackOverflow } from '../stack-overflow.js';
import { type Complaint, explainEngineError } from '../syntax/explain.js';
import { transpile, type Transpiled } from '../transpile.js';
import { LOOPS, withLineMarks } from './line-marks.js';

const CACHED_FILES = 64;

const markedOf = perFile<string | undefined>(CACHED_FILES);
const transpiledOf = perFile<Transpiled | Finding>(CACHED_FILES);

/** Throws a `RangeError` if the code is nested too deeply for the engine. */
function wrap(vm: QuickJS, path: string, parameters: string, body: string): JSValueHandle | Complaint {
  // All on the first line, so that line numbers are the source's.
  const wrapped = `(${parameters}) => async function (exports, require, __import) { 'use strict'; {${body}\n}}`;
  try {
    const wrapper = vm.evalCode(wrapped, path);
    // Two parsers may read odd code differently. Whatever got out of the wrapper would outlive a crash.
    return wrapper.toString() === wrapped ? wrapper : { message: "unexpected '}'" };
  } catch (error) {
    if (!(error instanceof JSException) || error.name === 'RangeError') throw error;
    const line = Number.parseInt(error.stack?.split(`${path}:`)[1] ?? '');
    return { message: error.message, line: line || undefined };
  }
}

function isTooDeep(error: unknown): boolean {
  return isStackOverflow(error) || (error instanceof JSException && error.name === 'RangeError');
}

/** Marks serve only to name a line, so code that cannot take them runs without. */
function markedWrapper(vm: QuickJS, path: string, body: string): JSValueHandle | undefined {
  try {
    const marked = markedOf(path, body, () => withLineMarks(path, body));
    const wrapper = marked === undefined ? undefined : wrap(vm, path, LOOPS, marked);
    return wrapper instanceof JSValueHandle ? wrapper : undefined;
  } catch (error) {
    if (isTooDeep(error)) return undefined;
    throw error;
  }
}

/** The host's side of `GuestHost.compile`. */
export function compile(
  vm: QuickJS,
  path: string,
  source: string,
  trusted: boolean,
  jsx?: JsxLibrary,
): JSValueHandle {
  const transpiled = transpiledOf(path, `${jsx}\n${source}`, () => transpile(path, source, jsx));
  const refusal = (finding: Finding): JSValueHandle => vm.newString(JSON.stringify(finding));
  if ('key' in transpiled) return refusal(transpiled);
  const { body, imports } = transpiled;
  try {
    const wrapper = wrap(vm, path, trusted ? 'globalThis, Math, console' : '', body);
    if (!(wrapper instanceof JSValueHandle)) {
      const complaintAbout = (other: string): Complaint | undefined => {
        const result = wrap(vm, path, '', other);
        return result instanceof JSValueHandle ? undefined : result;
      };
      return refusal(explainEngineError(path, { source, body }, wrapper, complaintAbout));
    }
    const pair = vm.newArray();
    pair.setProp('0', trusted ? wrapper : (markedWrapper(vm, path, body) ?? wrapper));
    pair.setProp('1', vm.newString(JSON.stringify(imports)));
    return pair;
  } catch (error) {
    if (isTooDeep(error)) return refusal({ key: 'ensayo.too-nested' });
    throw error;
  }
}
