import { existsSync } from 'node:fs';
import path from 'node:path';
import { unescape } from 'node:querystring';
import Slugger from 'github-slugger';
import { markdownToMdast, mdxToMdast } from 'satteri';
import { visit } from 'unist-util-visit';
import * as z from 'zod';
import { tell } from '../core/author-language.js';
import { undeclaredName } from './expressions.js';
import { fenceProblem, isRunnable, previewedFile, worldOf } from './fences.js';
import { readText, walk } from './folder.js';
import { FRONTMATTER, frontmatterOf } from './frontmatter.js';
import { collecting, type Problem } from './problems.js';
import { parseYaml, type YamlFile } from './yaml-file.js';

export const PAGES_FOLDER = 'src/content/docs';

/** Names exported by `ensayo/components` that a lesson may use without importing them. */
export const COMPONENTS = ['Example', 'Exercise', 'Lessons', 'StateDiagram'];

export interface Mention {
  value: string;
  /** The page's own, or one that it imports. */
  file: string;
  line: number;
}

/** What a lesson, or any other page, refers to and offers. */
export interface Page {
  /** Relative to the course's folder. */
  file: string;
  /** Its path in the site. It is empty, or ends with a slash. */
  address: string;
  frontmatter: YamlFile;
  title: string;
  description: string;
  draft: boolean;
  /** Whether it is kept out of the sidebar. */
  hidden: boolean;
  /** Its place in the sidebar. */
  order: number;
  links: Mention[];
  exercises: Mention[];
  /** A preview's world is only files, where any other has a `world.ts` to run. */
  worlds: (Mention & { isPreviewed?: boolean })[];
  /** The components that it uses, and neither imports nor defines. */
  components: Mention[];
  /** The same, for the names between braces. */
  variables: Mention[];
  /** Modules and images that it takes by a relative path, from the course's folder. */
  imports: Mention[];
  /** What is wrong with each fence that is marked `run` and cannot be. */
  badFences: Mention[];
  anchors: string[];
  /** Why it could not be read. If there is any such problem, the other fields are incomplete. */
  unreadable: Problem[];
}

interface Frontmatter {
  title?: string;
  description?: string;
  slug?: string;
  draft?: boolean;
  sidebar?: { order?: number; hidden?: boolean };
  hero?: { actions?: ({ link?: string } | null)[] };
}

const RELATIVE_IMPORT = /(?:\bfrom|^import)\s*['"](\.\.?\/[^'"?]+)/gm;

function textIn(node: object): string {
  if ('children' in node) return (node.children as object[]).map(textIn).join('');
  return 'value' in node ? String(node.value) : '';
}

function addressOf(name: string, slug: string | undefined): string {
  const segments = name.replace(/\.mdx?$/, '').split('/');
  const id = slug ?? segments.map((segment) => new Slugger().slug(segment)).join('/');
  return `${id}/`.replace(/(^|\/)index\/$/, '$1').replace(/^\//, '');
}

/** Whether one of a page's import or export blocks gives `name` a meaning of its own. */
export function declares(blocks: string[], name: string): boolean {
  const imported = String.raw`\bimport\s[^'"]*\b${name}\b(?!\s+as\b)`;
  const defined = String.raw`\b(const|let|var|function|class)\s+${name}\b`;
  return blocks.some((block) => new RegExp(`${imported}|${defined}`).test(block));
}

/** Adds to `page` what `file` refers to, be it the page's own file or one that it imports. */
async function readBody(courseDir: string, page: Page, file: string, source: string): Promise<void> {
  const body = source.replace(FRONTMATTER, (block) => block.replace(/.+/g, ''));
  const slugger = new Slugger();
  const [scripts, components]: [{ value: string; line: number }[], Mention[]] = [[], []];
  const [expressions, withoutId]: [Mention[], Mention[]] = [[], []];
  visit(file.endsWith('.mdx') ? mdxToMdast(body) : markdownToMdast(body), (node) => {
    const line = node.position?.start.line ?? 1;
    if (node.type === 'heading') page.anchors.push(slugger.slug(textIn(node)));
    const world = node.type === 'code' && worldOf(node);
    if (world) page.worlds.push({ value: world, file, line, isPreviewed: previewedFile(node) !== undefined });
    const fault = node.type === 'code' && isRunnable(node) && fenceProblem(node, file.endsWith('.mdx'));
    if (fault) page.badFences.push({ value: fault, file, line });
    if (node.type === 'image' && /^\.\.?\//.test(node.url))
      page.imports.push({ value: path.posix.join(file, '..', unescape(node.url)), file, line });
    else if (node.type === 'link' || node.type === 'image' || node.type === 'definition')
      page.links.push({ value: node.url, file, line });
    if (node.type === 'mdxjsEsm') scripts.push({ value: node.value, line });
    if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression')
      expressions.push({ value: node.value, file, line });
    if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return;
    if (node.name && /^[A-Z]\w*$/.test(node.name)) components.push({ value: node.name, file, line });
    if (node.name === 'Exercise' && node.attributes.every((each) => 'name' in each && each.name !== 'id'))
      withoutId.push({ value: '', file, line });
    for (const attribute of node.attributes) {
      if (attribute.type !== 'mdxJsxAttribute' || typeof attribute.value !== 'string') continue;
      const { name: key, value } = attribute;
      if (key === 'href' || key === 'src') page.links.push({ value, file, line });
      if (key === 'world' && node.name === 'Example') page.worlds.push({ value, file, line });
      if (key === 'id' && node.name === 'Exercise') {
        page.exercises.push({ value, file, line });
        page.anchors.push(`exercise-${value}`, `workspace-${value}`);
      } else if (key === 'id') page.anchors.push(value);
    }
  });
  const blocks = scripts.map(({ value }) => value);
  page.components.push(...components.filter(({ value }) => !declares(blocks, value)));
  if (!declares(blocks, 'Exercise')) page.exercises.push(...withoutId);
  for (const expression of expressions) {
    const value = undeclaredName(expression.value, blocks);
    if (value) page.variables.push({ ...expression, value });
  }
  for (const { value: block, line: start } of scripts) {
    for (const { 1: specifier = '', index } of block.matchAll(RELATIVE_IMPORT)) {
      const value = path.posix.join(file, '..', specifier);
      const isNew = value !== page.file && !page.imports.some((each) => each.value === value);
      page.imports.push({ file, value, line: start + block.slice(0, index).split('\n').length - 1 });
      if (isNew && /\.mdx?$/.test(value) && existsSync(path.join(courseDir, value)))
        await readSafely(courseDir, page, value);
    }
  }
}

async function readSafely(courseDir: string, page: Page, file: string): Promise<void> {
  try {
    await readBody(courseDir, page, file, await readText(path.join(courseDir, file)));
  } catch (error) {
    const [, line = 1, reason] = /^(?:(\d+):\d+: )?(.*)/.exec((error as Error).message) ?? [];
    const message = tell({ es: `no se puede leer. ${reason}`, en: `cannot be read. ${reason}` });
    page.unreadable.push({ file, line: Number(line), message });
  }
}

async function readPage(courseDir: string, name: string): Promise<Page> {
  const file = `${PAGES_FOLDER}/${name}`;
  const frontmatter = frontmatterOf(file, await readText(path.join(courseDir, file)));
  const unreadable: Problem[] = [];
  const written = await collecting(unreadable, async () => parseYaml(frontmatter, z.looseObject({})));
  const { title, description, slug, draft, sidebar, hero } = (written ?? {}) as Frontmatter;
  const page: Page = {
    file,
    address: addressOf(name, slug),
    frontmatter,
    title: String(title ?? ''),
    description: String(description ?? ''),
    draft: draft === true,
    hidden: sidebar?.hidden === true,
    order: sidebar?.order ?? Infinity,
    links: [hero?.actions ?? []].flat().map((action, index) => ({
      ...frontmatter.placeOf(['hero', 'actions', index, 'link']),
      value: String(action?.link ?? ''),
    })),
    exercises: [],
    worlds: [],
    badFences: [],
    components: [],
    variables: [],
    imports: [],
    anchors: ['_top'],
    unreadable,
  };
  await readSafely(courseDir, page, file);
  return page;
}

/** The course's pages, by `sidebar.order`. */
export async function readPages(courseDir: string): Promise<Page[]> {
  const pages: Page[] = [];
  for await (const name of walk(path.join(courseDir, PAGES_FOLDER)))
    if (/(^|\/)[^_/][^/]*\.mdx?$/.test(name)) pages.push(await readPage(courseDir, name));
  return pages.sort((a, b) => Math.sign(a.order - b.order) || 0);
}
