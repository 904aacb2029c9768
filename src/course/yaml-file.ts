import { existsSync } from 'node:fs';
import path from 'node:path';
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  Scalar,
  type SchemaOptions,
} from 'yaml';
import * as z from 'zod';
// Through `z.locales`, a bundle would hold every language.
import spanish from 'zod/v4/locales/es.js';
import { authorLanguage, tell } from '../core/author-language.js';
import { readText } from './folder.js';
import { CourseError, type Problem } from './problems.js';
import { suggestion, unknownKey } from './suggest.js';

/** Where a key is written or, failing that, its nearest parent. */
function offsetOf(document: Document, keys: readonly PropertyKey[]): number {
  if (keys.length === 0) return 0;
  const parent = document.getIn(keys.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === keys.at(-1))?.key
    : document.getIn(keys, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, keys.slice(0, -1));
}

export interface YamlFile {
  document: Document;
  problemAt(offset: number, message: string): Problem;
  /** Where a key is written or, with `textLine`, that line (from 0) of the block of text that it holds. */
  placeOf(keys: readonly PropertyKey[], textLine?: number): { file: string; line: number };
}

/** A missing file reads as an empty one. */
export async function openYaml(courseDir: string, file: string): Promise<YamlFile> {
  const absolute = path.join(courseDir, file);
  return yamlOf(file, existsSync(absolute) ? await readText(absolute) : '');
}

export function yamlOf(file: string, text: string, options?: SchemaOptions): YamlFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { ...options, lineCounter, prettyErrors: false });
  const lineAt = (offset: number): number =>
    Math.max(1, lineCounter.linePos(Math.min(offset, text.trimEnd().length)).line);
  return {
    document,
    problemAt: (offset, message) => ({ file, line: lineAt(offset), message }),
    placeOf(keys, textLine) {
      const node = document.getIn(keys, true);
      const inBlock = textLine !== undefined && isScalar(node) && node.type === Scalar.BLOCK_LITERAL;
      return { file, line: lineAt(offsetOf(document, keys)) + (inBlock ? textLine + 1 : 0) };
    },
  };
}

/** Zod does not say which keys an object allows, except to an error map, so they stand in for that message. */
const wordIssue: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'unrecognized_keys') return Object.keys((issue.inst as z.ZodObject).shape).join();
  return authorLanguage() === 'es' ? spanish().localeError(issue) : undefined;
};

/** Reads and validates a YAML file of the course. With `tolerated`, unknown keys are listed there and left out. */
export async function readYaml<Schema extends z.ZodType>(
  courseDir: string,
  file: string,
  schema: Schema,
  tolerated?: Problem[],
): Promise<z.output<Schema>> {
  return parseYaml(await openYaml(courseDir, file), schema, tolerated);
}

/** `readYaml`, for a file that is open already. */
export function parseYaml<Schema extends z.ZodType>(
  { document, problemAt }: YamlFile,
  schema: Schema,
  tolerated?: Problem[],
): z.output<Schema> {
  if (document.errors.length > 0) {
    throw new CourseError(
      document.errors.map(({ pos, message }) =>
        problemAt(pos[0], tell({ es: `no es YAML válido: ${message}`, en: message })),
      ),
    );
  }
  const result = schema.safeParse(document.toJS() ?? {}, { error: wordIssue });
  if (result.success) return result.data;
  const unknownKeys: PropertyKey[][] = [];
  const problems = result.error.issues.flatMap((issue) => {
    if (issue.code !== 'unrecognized_keys') {
      const absent = issue.path.length > 0 && !document.hasIn(issue.path);
      const message = absent ? tell({ es: 'falta. Añádelo.', en: 'is missing. Add it.' }) : issue.message;
      return problemAt(
        offsetOf(document, issue.path),
        [issue.path.join('.'), message].filter(Boolean).join(': '),
      );
    }
    return issue.keys.map((key) => {
      unknownKeys.push([...issue.path, key]);
      const message = `${unknownKey(key)} ${suggestion(key, issue.message.split(','))}`;
      return problemAt(offsetOf(document, [...issue.path, key]), message);
    });
  });
  if (!tolerated || unknownKeys.length < problems.length) throw new CourseError(problems);
  for (const keys of unknownKeys) document.deleteIn(keys);
  const retried = schema.safeParse(document.toJS());
  if (!retried.success) throw new CourseError(problems);
  tolerated.push(...problems);
  return retried.data;
}
