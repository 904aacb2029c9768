// The minimal build, since every learner downloads it.
import { parse } from 'es-module-lexer/minimal/js';
import { transform } from 'sucrase';
import type { Finding } from '../core/finding.js';
import type { CompiledModule } from '../harness/modules.js';
import { isStackOverflow } from './stack-overflow.js';

export interface Transpiled {
  /** The body of an async function of `exports`, `require` and `__import`, line for line with the source. */
  body: string;
  imports: CompiledModule['imports'];
}

const [STATIC, IMPORT_META] = [-1, -2];
const NAMESPACE = /^[ \t]*(?:export[ \t]+)?(?:namespace|module)[ \t]+([\w$]+)[\w$.]*\s*\{/gm;
const DECORATOR = /^\s*(?:export\s+)?@[\w$]/;

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split('\n').length;
}

function findingAt(path: string, line: number, key: string, values?: Finding['values']): Finding {
  return { key, values, stack: `at ${path}:${line}` };
}

/** Explains a parser's complaint about `source`. */
export function syntaxFinding(
  path: string,
  source: string,
  line: number | undefined,
  error: string,
): Finding {
  const values = { error: error.replace(/\.$/, '') };
  if (line === undefined) return { key: 'ensayo.syntax', values };
  const lines = source.trimEnd().split('\n');
  if (DECORATOR.test(lines[line - 1] ?? '')) return findingAt(path, line, 'ensayo.decorator');
  // A brace left open is missed only past the last line.
  return findingAt(path, Math.min(line, lines.length), 'ensayo.syntax', values);
}

/** Sucrase erases every namespace. That is wrong only if what is left still uses its name. */
function lostNamespace(path: string, source: string, erased: string): Finding | undefined {
  const erasedLines = erased.split('\n');
  for (const { 1: name = '', index } of source.matchAll(NAMESPACE)) {
    const line = lineAt(source, index);
    if (erasedLines[line - 1]?.includes(name)) continue;
    const escaped = name.replaceAll('$', '\\$');
    const declaration = new RegExp(`\\b(?:function|class|const|let|var)\\s+${escaped}\\b`);
    const use = new RegExp(`^(?!\\s*(?://|/?\\*)).*(?<![\\w$.])${escaped}\\.[\\w$]`, 'm');
    if (use.test(erased) && !declaration.test(erased)) return findingAt(path, line, 'ensayo.namespace');
  }
  return undefined;
}

/** Moves static imports to the first line, as the language does, and routes dynamic ones through the loader. */
function rewriteImports(code: string): { code: string; imports: Transpiled['imports'] } {
  const imports: Transpiled['imports'] = [];
  let [hoisted, rest, position, line] = ['', '', 0, 1];
  const replace = (start: number, end: number, text: string): void => {
    rest += code.slice(position, start) + text;
    line += lineAt(code.slice(position, start), start) - 1;
    position = end;
  };
  for (const { ss: start, se: end, s: specifierStart, d: kind, n: specifier } of parse(code)[0]) {
    if (kind === IMPORT_META) replace(start, end, '({})');
    else if (kind !== STATIC) replace(start, start + 'import'.length, '__import');
    else {
      const lineEnds = code.slice(start, end).replace(/[^\n]/g, '');
      replace(start, end, `;${lineEnds}`);
      imports.push({ specifier: specifier ?? '', line });
      line += lineEnds.length;
      const upToSpecifier = code.slice(start, specifierStart - 1).replace(/\/\/.*|\/\*[^]*?\*\/|\n/g, ' ');
      hoisted += `${upToSpecifier}${JSON.stringify(specifier)};`;
    }
  }
  return { code: hoisted + rest + code.slice(position), imports };
}

/** Turns a TypeScript module into a function body that can be run again and again. Types are not checked. */
export function transpile(path: string, source: string): Transpiled | Finding {
  if (path.endsWith('.json')) {
    return {
      body: `Object.assign(exports, JSON.parse(${JSON.stringify(source)})).default = JSON.parse(${JSON.stringify(source)});`,
      imports: [],
    };
  }
  try {
    const withoutShebang = source.replace(/^#!.*/, '');
    const erased = transform(withoutShebang, { transforms: ['typescript'], disableESTransforms: true }).code;
    const lost = lostNamespace(path, source, erased);
    if (lost) return lost;
    const { code, imports } = rewriteImports(erased);
    return { body: transform(code, { transforms: ['imports'], disableESTransforms: true }).code, imports };
  } catch (error) {
    if (isStackOverflow(error)) return { key: 'ensayo.too-nested' };
    const { message, loc } = error as Error & { loc?: { line: number } };
    return syntaxFinding(path, source, loc?.line, message.replace(/ \(\d+:\d+\)$/, ''));
  }
}
