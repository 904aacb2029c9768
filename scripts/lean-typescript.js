// TypeScript is published as one function, from which a bundler can drop nothing. This makes a module of it, and
// cuts the references that would keep unused parts alive. Each step throws if a new TypeScript has another shape.
import { readFile } from 'node:fs/promises';

/** What src/checker/internals.ts uses beyond the published API. */
const INTERNALS = ['objectAllocator', 'setObjectAllocator', 'setLocalizedDiagnosticMessages'];
/** Of the published API, what needs a disk or a process of its own. */
const UNUSED = /^(server|sys)$|Watch|Builder|Incremental/;
/** The only user of the language service. */
const MONACO_WORKER = new URL(import.meta.resolve('monaco-editor/languages/features/typescript/tsWorker'));

function between(text, from, to) {
  const start = text.indexOf(from);
  const end = text.indexOf(to, start);
  if (start < 0 || end < 0) throw new Error(`TypeScript has no "${from}" before "${to}".`);
  return text.slice(start, end);
}

function replaced(text, pattern, replacement) {
  const result = text.replace(pattern, replacement);
  if (result === text) throw new Error(`TypeScript has no ${String(pattern).slice(0, 80)}.`);
  return result;
}

const gettersIn = (text) => [...text.matchAll(/(\w+): \(\) => (\w+)/g)].map(([, ...pair]) => pair);

/** Uses of a namespace's members go straight to them, so that the bundler sees which are unused. */
function withoutNamespaces(code) {
  const namespaces = new Map();
  const pure = replaced(code, /^var (\w+) = \{\};\n__export\(\1, (\{$[^]*?^\})\);/gm, (_, name, getters) => {
    namespaces.set(name, new Map(gettersIn(getters)));
    return `var ${name} = /* @__PURE__ */ namespaceOf(${getters});`;
  });
  const memberOf = (namespace, name) => namespaces.get(namespace)?.get(name) ?? `${namespace}.${name}`;
  return `function namespaceOf(getters) {
      const namespace = {};
      for (const name in getters) Object.defineProperty(namespace, name, { get: getters[name], enumerable: true });
      return namespace;
    }
    ${pure.replace(/\b(ts_\w+_exports)((?:\.\w+)+)/g, (_, root, path) => path.split('.').slice(1).reduce(memberOf, root))}`;
}

/** Each message is spelled out as its text, its key and its property. This leaves the text, and the code as its key. */
function withShortMessages(code) {
  const table = `${between(code, 'var Diagnostics = {', '\n};')}\n};`;
  const rows = [...table.matchAll(/^ {2}(\w+): diag\(\s*\w+,\s+(\d)[^,]*,\s+"\w+_(\d+)",([^]*?)\),?$/gm)];
  if (new Set(rows.map(([, , , number]) => number)).size !== table.match(/^ {2}\w+: /gm).length)
    throw new Error("TypeScript's messages could not all be read, or two of them share a code.");
  const variables = rows.map(
    ([, name, category, number, rest]) =>
      `var Diagnostics$${name} = /* @__PURE__ */ diag(${number}, ${category},${rest});`,
  );
  const errorCodes = rows.filter(([, , category]) => category === '1').map(([, , , number]) => number);
  return [
    [table, () => variables.join('\n')],
    [/(?<=^function diag\(code, category, )key, (.*\n {2}return \{ code, category, )key/m, '$1key: code'],
    [/mapDefined\(Object\.keys\(Diagnostics\), [^]*?^\}\)/m, `[${errorCodes}]`],
    [/\bDiagnostics\.(?=\w)/g, () => 'Diagnostics$'],
    [
      'localizedDiagnosticMessages = messages;',
      `localizedDiagnosticMessages = messages &&
        Object.fromEntries(Object.entries(messages).map(([key, text]) => [key.split("_").pop(), text]));`,
    ],
  ].reduce((text, step) => replaced(text, ...step), code);
}

/** Leaves the language service only the methods that Monaco calls. It asks for fixes, and never for a refactoring. */
function withMonacosService(code, worker) {
  const called = [...worker.matchAll(/languageService\.(\w+)/g)].map(([, name]) => name);
  const kept = new Set(['dispose', 'getProgram', ...called]);
  const service = between(code, 'function createLanguageService(', '\n}\n');
  const methods = between(service, '  const ls = {\n', '\n  };').split('\n').slice(1);
  let lean = service;
  for (const line of methods) {
    const [, name, value = name] = /^ {4}(\w+)(?:: (\w+))?,?$/.exec(line) ?? [];
    if (!name || kept.has(name)) continue;
    const rest = lean.replace(new RegExp(`^${line}$|^ {2}function ${value}\\([^]*?^ {2}\\}$`, 'gm'), '');
    // Another method may call it.
    if (!new RegExp(`(?<![.\\w])${value}\\b`).test(rest)) lean = rest;
  }
  const registration = /^registerRefactor\((?:.*|[^]*?^\}?)\);$/gm;
  return replaced(
    replaced(code, service, () => lean),
    registration,
    '',
  );
}

/** Nothing here compiles to a JavaScript older than ES2021, or to SystemJS. */
function withoutOldTargets(code) {
  const refusal = 'Debug.fail("This build of TypeScript has no such target.");';
  return replaced(
    replaced(code, /transformers\.push\(transform(?:ES201\d|ES202[01]|Generators)\);/g, refusal),
    'return transformSystemModule;',
    refusal,
  );
}

async function asModule(file) {
  const [code, types, worker] = await Promise.all(
    [file, file.replace(/\.js$/, '.d.ts'), MONACO_WORKER].map((each) => readFile(each, 'utf8')),
  );
  const declared = types.matchAll(/^ {4}(?:function|enum|const|let|class|namespace) (\w+)/gm);
  const wanted = new Set([...INTERNALS, ...[...declared].map(([, name]) => name)]);
  const members = gettersIn(between(code, '__export(typescript_exports', '\nmodule.exports ='))
    .filter(([name]) => wanted.has(name) && !UNUSED.test(name))
    .map(([name, value]) => `get ${name}() { return ${value}; }`);
  const body = between(code, '// src/compiler/corePublic.ts', '// src/server/_namespaces/ts.server.ts');
  return `${withoutNamespaces(withShortMessages(withoutOldTargets(withMonacosService(body, worker))))}
    export default { ${members.join()} };`;
}

export const leanTypeScript = {
  name: 'lean-typescript',
  setup(bundler) {
    bundler.onLoad({ filter: /typescript[\\/]lib[\\/]typescript\.js$/ }, async ({ path }) => ({
      contents: await asModule(path),
    }));
  },
};
