// Bundles our one module over Sucrase, whose parser Node cannot load file by file.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const STAND_INS = {
  Options: 'export function validateOptions() {}',
  computeSourceMap: 'export default undefined;',
  flow: 'module.exports = {};',
  '(Flow|JestHoist|ReactHotLoader|NumericSeparator|OptionalCatchBinding|OptionalChainingNullish)Transformer':
    'export default undefined;',
};

/** Sucrase is published with its enums as objects. Written as enums again, each use becomes its number. */
async function withEnum({ path }) {
  const source = await readFile(path, 'utf8');
  const [object, name] = /export var (\w+); \(function [^]*?\}\)\(\1 \|\| \(\1 = \{\}\)\);/.exec(source);
  const values = createRequire(import.meta.url)(path.replace(/[\\/]esm(?=[\\/]parser)/, ''))[name];
  const members = Object.entries(values).filter(([, value]) => typeof value === 'number');
  const declared = `export enum ${name} { ${members.map((member) => member.join(' = ')).join()} }`;
  return { contents: source.replace(object, declared), loader: 'ts' };
}

/** Every learner downloads Sucrase. Our options are fixed, so the modules that they never use are replaced by empty ones. */
const lean = {
  name: 'lean-sucrase',
  setup(bundler) {
    for (const [name, contents] of Object.entries(STAND_INS)) {
      bundler.onLoad({ filter: new RegExp(String.raw`sucrase[\\/].*[\\/]${name}\.js$`) }, () => ({
        contents,
      }));
    }
    bundler.onLoad(
      { filter: /sucrase[\\/].*[\\/](tokenizer[\\/](types|keywords)|charcodes)\.js$/ },
      withEnum,
    );
  },
};

export async function bundleSucrase() {
  const licence = await readFile(new URL(import.meta.resolve('sucrase/LICENSE')), 'utf8');
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../src/runtimes/syntax/sucrase.ts', import.meta.url))],
    bundle: true,
    format: 'esm',
    target: 'es2023',
    write: false,
    banner: { js: `/* Holds Sucrase.\n\n${licence}*/` },
    plugins: [lean],
  });
  return outputFiles[0].text;
}
