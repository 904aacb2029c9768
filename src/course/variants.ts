// A variant is read as an exercise of its own: its values go into the manifest before anything else looks at that.
import { isMap, isScalar, isSeq, type Node, visit } from 'yaml';
import { tell } from '../core/author-language.js';
import type { Exercise, VariantValues } from '../core/exercise.js';
import type { Files } from '../core/json.js';
import { type Manifest, manifestSchema, variantListSchema } from '../core/manifest.js';
import { ANSWERS_FILE, readStored, writeStored } from '../core/questions/files.js';
import { isCodeFile } from '../core/specifiers.js';
import { interpolate, localize } from '../core/text.js';
import { hashText } from '../core/hash-text.js';
import { CourseError, type Problem } from './problems.js';
import { didYouMean, likelyName, suggestion } from './suggest.js';
import { openYaml, parseYaml, type YamlFile } from './yaml-file.js';

const PLACEHOLDER = /(?<!\$)\{([a-z]\w*)(?:\|[^|{}]*\|[^|{}]*)?\}/gi;
const namesIn = (text: string): string[] => [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);

/** `lang` picks the translation of each value. Without it, a value in several languages makes a text in each. */
function fill(text: string, values: VariantValues, lang?: string): VariantValues[string] {
  const used = namesIn(text).filter((name) => Object.hasOwn(values, name));
  const languages = used.flatMap((name) =>
    typeof values[name] === 'object' ? Object.keys(values[name]) : [],
  );
  const inLanguage = (code: string): string => {
    const own = used.map((name) => [name, values[name]!] as const);
    const plain = Object.fromEntries(
      own.map(([name, value]) => [name, typeof value === 'object' ? localize(value, code) : value]),
    );
    return text.replace(PLACEHOLDER, (placeholder) => interpolate(placeholder, plain));
  };
  if (lang !== undefined || languages.length === 0) return inLanguage(lang ?? '');
  return Object.fromEntries(languages.map((code) => [code, inLanguage(code)]));
}

/** In an answer, a placeholder that stands alone gives its value, so that a number stays one. */
function fillAnswer(text: string, values: VariantValues): VariantValues[string] {
  const name = text.slice(1, -1);
  return text === `{${name}}` && Object.hasOwn(values, name) ? values[name]! : fill(text, values);
}

/** Where a placeholder may stand, by its path in the manifest. The rest is the same for the whole class. */
const SHOWN =
  /^(task|questions\.\d+\.(prompt|marker|(options|items|steps|cases|quantities|meanings)\.\d+\.label))(\.|$)/;
const ADVICE = /^(questions\.\d+\.feedback\.[^.]+|criteria\.\d+\.hints\.\d+)(\.|$)/;
const KEY = /^questions\.\d+\.answer(\.|$)/;

interface ManifestText {
  keys: unknown[];
  text: string;
  offset: number;
  unquoted?: true;
}

/** Every text of the manifest, but those of the list of variants. */
function textsIn(node: unknown, keys: ManifestText['keys'] = []): ManifestText[] {
  if (isScalar(node))
    return typeof node.value === 'string' ? [{ keys, text: node.value, offset: node.range?.[0] ?? 0 }] : [];
  if (isSeq(node)) return node.items.flatMap((item, index) => textsIn(item, [...keys, index]));
  if (!isMap(node) || String(keys) === 'variants') return [];
  const [only, other] = node.items;
  // YAML reads a placeholder that lacks its quotes as a mapping with no value.
  if (node.flow && only && !other && only.value === null)
    return [{ keys, text: `{${String(only.key)}}`, unquoted: true, offset: node.range?.[0] ?? 0 }];
  return node.items.flatMap(({ key, value }) => textsIn(value, [...keys, isScalar(key) ? key.value : key]));
}

function placeholderProblems({ keys, text, unquoted }: ManifestText, names: string[]): string[] {
  if (unquoted)
    return [
      tell({
        es: `pon el marcador entre comillas: '${text}'.`,
        en: `put the placeholder in quotes: '${text}'.`,
      }),
    ];
  const path = keys.join('.');
  const varies = [SHOWN, ADVICE, KEY].some((place) => place.test(path));
  // Braces are common in code.
  return namesIn(text.replace(/(`+)[^]*?\1/g, '')).flatMap((name) => {
    if (names.includes(name) === varies) return [];
    if (!varies)
      return tell({
        es: `${path} es igual para toda la clase, así que no puede llevar {${name}}.`,
        en: `${path} is the same for the whole class, so it cannot have {${name}}.`,
      });
    const likely = likelyName(name, names);
    if (!likely) return [];
    return `${tell({ es: `las variantes no tienen "${name}".`, en: `the variants have no "${name}".` })} ${didYouMean(likely)}`;
  });
}

/** Gives each alias a copy of its own, since what it points to may vary in one place and not in another. */
function expandAliases({ document }: YamlFile): void {
  visit(document, { Alias: (_, alias) => document.createNode(alias.toJS(document)) as Node });
}

export interface ReadManifest extends Pick<Exercise, 'variant' | 'variants'> {
  manifest: Manifest;
}

/** A manifest as the students of one variant get it: that named, or else the first. */
export async function readManifest(
  courseDir: string,
  file: string,
  { variant: asked, tolerated }: { variant?: string; tolerated?: Problem[] } = {},
): Promise<ReadManifest> {
  const yaml = await openYaml(courseDir, file);
  const { document } = yaml;
  const listed = document.has('variants') ? parseYaml(yaml, variantListSchema).variants : {};
  const names = Object.keys(listed);
  if (asked !== undefined && !names.includes(asked)) {
    const message = tell({ es: `no existe la variante "${asked}".`, en: `there is no variant "${asked}".` });
    throw new CourseError([{ file, message: `${message} ${suggestion(asked, names)}` }]);
  }
  const name = asked ?? names[0];
  if (name === undefined) return { manifest: parseYaml(yaml, manifestSchema, tolerated) };

  expandAliases(yaml);
  const [values, texts] = [listed[name]!, textsIn(document.contents)];
  const problems = texts.flatMap((written) =>
    placeholderProblems(written, Object.keys(values)).map((message) =>
      yaml.problemAt(written.offset, message),
    ),
  );
  if (problems.length > 0) throw new CourseError(problems);
  for (const { keys, text } of texts) {
    if (!namesIn(text).some((each) => Object.hasOwn(values, each))) continue;
    const path = keys.join('.');
    const place = SHOWN.exec(path) ?? ADVICE.exec(path);
    if (KEY.test(path)) document.setIn(keys, fillAnswer(text, values));
    // What follows a text's own path is its language.
    else if (place) document.setIn(keys, fill(text, values, path.slice(place[0].length) || undefined));
  }
  const read = new Set(texts.flatMap(({ keys, text }) => (SHOWN.test(keys.join('.')) ? namesIn(text) : [])));
  const variants = Object.entries(listed).map(([each, own]) => {
    const shown = Object.keys(own)
      .filter((key) => read.has(key))
      .sort()
      .map((key) => [key, typeof own[key] === 'object' ? Object.entries(own[key]).sort() : own[key]]);
    return { name: each, shown: hashText(JSON.stringify(shown)).toString(36) };
  });
  return { manifest: parseYaml(yaml, manifestSchema, tolerated), variant: { name, values }, variants };
}

/** A comment that names a value, and the number or string that follows it. */
const MARKED =
  /\/\*\s*\{(\w+)\}\s*\*\/\s*(?:-?\d[\d_]*(?:\.\d+)?(?:e[+-]?\d+)?|'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*")(?![\w.])/g;

/** A known answer, as a student of the exercise's variant would have written it. */
export function inVariant(files: Files, { variant }: Exercise): Files {
  if (!variant) return files;
  const { values } = variant;
  const filled = Object.entries(files).map(([file, text]): [string, string] => {
    const read = file === ANSWERS_FILE && readStored(files);
    if (read && 'stored' in read) {
      const revive = (_: string, value: unknown): unknown =>
        typeof value === 'string' ? fillAnswer(value, values) : value;
      return [file, writeStored(JSON.parse(JSON.stringify(read.stored), revive) as typeof read.stored)];
    }
    if (!isCodeFile(file)) return [file, text];
    const literal = (whole: string, name: string): string =>
      Object.hasOwn(values, name) ? JSON.stringify(values[name]) : whole;
    return [file, text.replace(MARKED, literal)];
  });
  return Object.fromEntries(filled);
}
