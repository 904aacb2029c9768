import { BASE_MARK, pageAt, SCOPE_MARK } from '../../components/scorm/settings.js';
import ts from '../../vendor/typescript.js';

export const PAGE_START = 'ensayo-scorm.js';

const BASE_NAME = BASE_MARK.slice(0, -1);
/** Matches the base's mark, with the origin that a course's `site` may put before it. */
const BASE = `(?:https?://[\\w.:-]+)?${BASE_NAME}/?`;
const MARKS = new RegExp(`(${BASE}|${SCOPE_MARK})`, 'g');

/** The way from a file to the site's folder. */
const wayUp = (file: string): string => '../'.repeat(file.split('/').length - 1) || './';

/** Turns each mark in a script's strings into the expression that gives its value in the browser. */
function relocateScript(file: string, code: string): string {
  const valueOf = (mark: string): string => {
    if (mark === SCOPE_MARK) return 'frameElement.ensayo.scope';
    return `new URL("${wayUp(file)}",import.meta.url).pathname${mark.endsWith('/') ? '' : '.slice(0,-1)'}`;
  };
  // A path may have brackets, which would end a bare address in a style sheet.
  const parts = (text: string): string[] =>
    text.replace(new RegExp(`url\\((${BASE}[^)]*)\\)`, 'g'), 'url("$1")').split(MARKS);
  const source = ts.createSourceFile(file, code, ts.ScriptTarget.Latest);
  const places = [...code.matchAll(MARKS)].map(({ index }) => index);
  let [result, done] = ['', 0];
  const visit = (node: ts.Node): void => {
    if (!places.some((place) => node.pos <= place && place < node.end)) return;
    const isString = ts.isStringLiteral(node);
    if (!isString && !ts.isTemplateLiteralToken(node)) return ts.forEachChild(node, visit);
    const start = node.getStart(source);
    const pieces = isString ? parts(node.text) : parts(code.slice(start, node.end));
    const rewritten = isString
      ? `(${pieces.map((part, index) => (index % 2 ? valueOf(part) : JSON.stringify(part))).join('+')})`
      : pieces.map((part, index) => (index % 2 ? `\${${valueOf(part)}}` : part)).join('');
    [result, done] = [result + code.slice(done, start) + rewritten, node.end];
  };
  visit(source);
  return result + code.slice(done);
}

function relocatePage(file: string, html: string, pages: readonly string[]): string {
  const script = `<script src="${wayUp(file)}${PAGE_START}"></script>`;
  return html
    .replace(
      new RegExp(`(href="|;url=)${BASE}([^"#?]*)`, 'g'),
      (_, before: string, path: string) => before + wayUp(file) + (pageAt(pages, path) ?? path),
    )
    .replace(new RegExp(BASE, 'g'), wayUp(file))
    .replace(/<head\b[^>]*>(\s*<meta charset[^>]*>)?/i, `$&${script}`);
}

/** A built file, made to work from any path. `pages` are the site's HTML files. */
export function relocate(file: string, contents: Buffer, pages: readonly string[]): Buffer {
  if (![BASE_NAME, SCOPE_MARK].some((mark) => contents.includes(mark))) return contents;
  const text = contents.toString();
  if (file.endsWith('.html')) return Buffer.from(relocatePage(file, text, pages));
  if (/\.m?js$/.test(file)) return Buffer.from(relocateScript(file, text));
  // An exercise's data names its packages to the sandbox's worker, whose script is in that folder.
  const reader = /^ensayo\/.*\.json$/.test(file) ? '_astro/worker.js' : file;
  return Buffer.from(text.replace(new RegExp(BASE, 'g'), wayUp(reader)));
}
