import { JSException, type JSValueHandle, type QuickJS } from 'quickjs-wasi';
import type { Finding } from '../../core/finding.js';
import { isStackOverflow } from '../stack-overflow.js';
import { syntaxFinding, transpile, type Transpiled } from '../transpile.js';

const CACHED_FILES = 64;

/** Compiles modules for the guest. Graders come back unchanged at every check, so transpiled files are kept. */
export class Compiler {
  private readonly cache = new Map<string, { source: string; result: Transpiled | Finding }>();

  /** Gives what `GuestHost.compile` promises. */
  compile(vm: QuickJS, path: string, source: string, trusted: boolean): JSValueHandle {
    const transpiled = this.transpiled(path, source);
    const refusal = (finding: Finding): JSValueHandle => vm.newString(JSON.stringify(finding));
    if ('key' in transpiled) return refusal(transpiled);
    // All on the first line, so that line numbers are the source's.
    const globals = trusted ? 'globalThis, Math, console' : '';
    const wrapped = `(${globals}) => async function (exports, require, __import) { 'use strict'; {${transpiled.body}\n}}`;
    try {
      const wrapper = vm.evalCode(wrapped, path);
      // Two parsers may read odd code differently. Whatever got out of the wrapper would outlive a crash.
      if (wrapper.toString() !== wrapped)
        return refusal({ key: 'ensayo.syntax', values: { error: "unexpected '}'" } });
      const pair = vm.newArray();
      pair.setProp('0', wrapper);
      pair.setProp('1', vm.newString(JSON.stringify(transpiled.imports)));
      return pair;
    } catch (error) {
      if (isStackOverflow(error)) return refusal({ key: 'ensayo.too-nested' });
      if (!(error instanceof JSException)) throw error;
      if (error.name === 'RangeError') return refusal({ key: 'ensayo.too-nested' });
      const line = Number.parseInt(error.stack?.split(`${path}:`)[1] ?? '');
      return refusal(syntaxFinding(path, source, line || undefined, error.message));
    }
  }

  private transpiled(path: string, source: string): Transpiled | Finding {
    const cached = this.cache.get(path);
    if (cached?.source === source) return cached.result;
    if (this.cache.size >= CACHED_FILES) this.cache.clear();
    const result = transpile(path, source);
    this.cache.set(path, { source, result });
    return result;
  }
}
