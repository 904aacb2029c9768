import { existsSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { tell } from '../core/author-language.js';
import { readText } from './folder.js';
import { collecting, type Problem } from './problems.js';
import { didYouMean, likelyName, suggestion, unknownKey } from './suggest.js';
import { parseYaml, type YamlFile, yamlOf } from './yaml-file.js';

/** A page's opening block: the blank lines before it, and its YAML. */
export const FRONTMATTER = /^(\s*)---([^]*?\n)---/;

/** The frontmatter as a YAML file whose lines are the page's. */
export function frontmatterOf(file: string, source: string): YamlFile {
  const [, before = '', text = ''] = FRONTMATTER.exec(source) ?? [];
  return yamlOf(file, before + text, { customTags: ['timestamp'], merge: true });
}

/** A course that declares its own collections may allow any key. */
async function usesOurSchema(courseDir: string): Promise<boolean> {
  const file = path.join(courseDir, 'src/content.config.ts');
  return existsSync(file) && /\{\s*collections\s*\}\s*from\s*.ensayo\/content/.test(await readText(file));
}

/** The object that a schema asks for, whatever it is wrapped in. There is none if it takes any key. */
function shapeOf(schema: z.core.$ZodType | undefined): z.ZodRawShape | undefined {
  if (!schema) return undefined;
  if (schema instanceof z.ZodObject) return schema.def.catchall ? undefined : schema.shape;
  if (schema instanceof z.ZodPipe) return shapeOf(schema.in);
  if (schema instanceof z.ZodArray) return shapeOf(schema.element);
  if (schema instanceof z.ZodUnion) {
    const shapes = schema.options.map(shapeOf).filter(Boolean);
    return shapes.length > 0 ? (Object.assign({}, ...shapes) as z.ZodRawShape) : undefined;
  }
  return shapeOf((schema._zod.def as { innerType?: z.core.$ZodType }).innerType);
}

function fixFor(key: string, shape: z.ZodRawShape): string {
  const known = Object.keys(shape);
  const parent = known.find((name) => Object.hasOwn(shapeOf(shape[name]) ?? {}, key));
  const likely = likelyName(key, known);
  if (likely) return didYouMean(likely);
  if (parent)
    return tell({ es: `Ponla, con sangría, bajo "${parent}:".`, en: `Indent it under "${parent}:".` });
  return suggestion(key, known);
}

/** The keys that `schema` does not know. Starlight would drop them silently. */
function unknownKeys(
  yaml: YamlFile,
  value: unknown,
  schema: z.core.$ZodType,
  keys: PropertyKey[],
): Problem[] {
  const shape = shapeOf(schema);
  if (!shape || typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value))
    return value.flatMap((item, at) => unknownKeys(yaml, item, schema, [...keys, at]));
  return Object.entries(value).flatMap(([key, inner]) =>
    Object.hasOwn(shape, key)
      ? unknownKeys(yaml, inner, shape[key]!, [...keys, key])
      : { ...yaml.placeOf([...keys, key]), message: `${unknownKey(key)} ${fixFor(key, shape)}` },
  );
}

/** The keys and values of a page's frontmatter that Starlight would refuse or ignore. A missing title is told elsewhere. */
export async function frontmatterProblems(courseDir: string, yaml: YamlFile): Promise<Problem[]> {
  if (yaml.document.errors.length > 0 || !(await usesOurSchema(courseDir))) return [];
  const { docsSchema } = await import('@astrojs/starlight/schema');
  const starlight = docsSchema()({ image: () => z.string() } as never) as unknown as z.ZodObject;
  const schema = starlight.extend({ title: z.string().optional(), slug: z.coerce.string().optional() });
  const problems = unknownKeys(yaml, yaml.document.toJS(), schema, []);
  await collecting(problems, async () => parseYaml(yaml, schema));
  return problems;
}
