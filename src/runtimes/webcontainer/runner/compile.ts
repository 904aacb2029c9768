import type { Finding } from '../../../core/finding.js';
import type { Dependencies } from '../../../core/runtime.js';
import type { CompiledModule, ModuleFactory } from '../../../harness/modules.js';
import { type Complaint, explainEngineError } from '../../syntax/explain.js';
import { transpile } from '../../transpile.js';

/** Globals to hide: code that used them would pass here, and fail in the command that gives the mark. */
const NOT_IN_THE_SANDBOX = 'process, global, Buffer, WebAssembly';
const ONLY_WITH_A_DOM = ', Blob, FormData';

const evaluate = eval;

/** Compiles with `eval`, which needs nothing of Node's, and names the code so that stacks have its file and lines. */
export function compile(
  path: string,
  source: string,
  likeTheSandbox: boolean,
  { jsx, dom }: Dependencies,
): CompiledModule | Finding {
  const transpiled = transpile(path, source, jsx);
  if ('key' in transpiled) return transpiled;
  const hidden = likeTheSandbox ? NOT_IN_THE_SANDBOX + (dom ? '' : ONLY_WITH_A_DOM) : '';
  const wrap = (body: string): (() => ModuleFactory) | Complaint => {
    const wrapped = `(${hidden}) => async function (exports, require, __import) { 'use strict'; {${body}\n}}`;
    try {
      return evaluate(`${wrapped}\n//# sourceURL=${path.replace(/\s/g, '_')}`) as () => ModuleFactory;
    } catch (error) {
      return error as Error;
    }
  };
  const { body, imports } = transpiled;
  const wrapper = wrap(body);
  if (typeof wrapper === 'function') return { factory: wrapper(), imports };
  if (wrapper instanceof RangeError) return { key: 'ensayo.too-nested' };
  return explainEngineError(path, { source, body }, { message: wrapper.message }, (other) => {
    const result = wrap(other);
    return typeof result === 'function' ? undefined : { message: result.message };
  });
}
