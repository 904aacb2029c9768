// Turns the learner's files into one document that needs nothing else.
import type { Finding } from '../../core/finding.js';
import type { Files } from '../../core/json.js';
import type { PageSettings } from '../../core/preview.js';
import { isCodeFile, isRelative, resolveRelative } from '../../core/specifiers.js';
import { transpile } from '../../runtimes/transpile.js';
import { Assets, isOwnAddress } from './assets.js';
import { cssModule } from './css-module.js';
import { defaultPage } from './default-page.js';
import frameSource from './frame-source.js';
import { guarded } from './guard.js';
import { fileOf, FOLDER, FRAME, type FromFrame, type PageData } from './protocol.js';

export interface Assembled {
  html: string;
  /** Problems found while assembling, in the form of the frame's messages. */
  remarks: FromFrame[];
}

/** Code that does not parse, of which there is no page to show. */
export class NotParsed extends Error {
  constructor(readonly finding: Finding) {
    super(finding.key);
  }
}

const SCRIPT_TYPE = /^(?:module|(?:text|application)\/(?:java|ecma)script)?$/i;
/** These would reach a host without making a request, which is all that a policy can forbid. */
const HINTS = 'link:is([rel*=preconnect i], [rel*=prefetch i], [rel*=prerender i])';

const literal = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');
const inStyle = (css: string): string => css.replace(/<\/(?=style)/gi, '<\\/');

class Assembler {
  readonly remarks: FromFrame[] = [];
  readonly modules: PageData['modules'] = {};
  readonly scripts: PageData['scripts'] = {};
  readonly page: Document;
  private readonly html: string;
  private readonly assets: Assets;
  /** Where in the HTML the last inline script ended. */
  private position = 0;

  constructor(
    private readonly files: Files,
    private readonly settings: PageSettings,
    private readonly name: string,
  ) {
    this.html = (files[this.name] ?? defaultPage(files, settings)).replace(/\r\n?/g, '\n');
    this.assets = new Assets(files);
    // Such a document loads nothing and runs nothing.
    this.page = new DOMParser().parseFromString(this.html, 'text/html');
  }

  assemble(): void {
    const { page, assets } = this;
    for (const [name, text] of Object.entries(this.files)) this.addModule(name, text);
    for (const hint of page.querySelectorAll(HINTS)) hint.remove();
    for (const style of page.querySelectorAll('style'))
      style.textContent = inStyle(assets.css(style.textContent, this.name));
    for (const link of page.querySelectorAll('link[rel~=stylesheet i][href]')) this.inline(link, 'href');
    for (const image of page.querySelectorAll('img[src]')) this.inline(image, 'src');
    for (const element of page.querySelectorAll('[style]'))
      element.setAttribute('style', assets.css(element.getAttribute('style') ?? '', this.name));
    for (const script of page.querySelectorAll('script')) this.addScript(script);
    for (const element of page.querySelectorAll('*')) this.guardHandlers(element);
  }

  private addModule(name: string, source: string): void {
    const path = `${FOLDER}/${name}`;
    if (/\.css$/i.test(name)) {
      const { css, names } = /\.module\.css$/i.test(name)
        ? cssModule(source, String(Object.keys(this.modules).length))
        : { css: source, names: '' };
      const body = `${FRAME}.style(${literal(this.assets.css(css, name))}); exports.default = ${literal(names)};`;
      this.modules[path] = { imports: [], body };
    } else if (/\.svg$/i.test(name)) {
      this.modules[path] = { imports: [], body: `exports.default = ${literal(this.assets.dataUrl(name))};` };
    } else if (isCodeFile(name) || name !== fileOf(name) || /\.(json|html)$/i.test(name)) {
      const module = transpile(path, source, this.settings.jsx);
      this.modules[path] = 'key' in module ? module : { ...module, body: guarded(fileOf(path), module.body) };
    }
  }

  /** Throws for the module or one that it imports. A file that the page does not use may be half written. */
  private requireParsed(path: string): void {
    const reached = new Set([path]);
    for (const each of reached) {
      const module = this.modules[each];
      if (module && 'key' in module) throw new NotParsed(module);
      for (const { specifier } of module?.imports ?? []) {
        const { found } = resolveRelative(specifier, each, (name) => Object.hasOwn(this.modules, name));
        if (found && isRelative(specifier)) reached.add(found);
      }
    }
  }

  /** Guards a script that is not a module. `name` ends in `#` and a number if the code stands in the page. */
  private classic(name: string, source: string): string {
    const module = transpile(`${FOLDER}/${name}`, source);
    if ('key' in module) throw new NotParsed(module);
    return guardedIfItParses(`${FOLDER}/${fileOf(name)}`, source);
  }

  private lineOf(text: string, from = 0): number {
    return this.html.slice(0, Math.max(0, this.html.indexOf(text, from))).split('\n').length;
  }

  /** The file that an attribute names. An element that names a missing one is reported, and loses the attribute. */
  private fileIn(element: Element, attribute: string): string | undefined {
    const address = element.getAttribute(attribute) ?? '';
    const name = this.assets.find(address, this.name);
    if (name === undefined && isOwnAddress(address)) {
      const stack = `at ${FOLDER}/${this.name}:${this.lineOf(address)}`;
      this.remarks.push({ type: 'remark', remark: 'noFile', name: address, stack });
      element.removeAttribute(attribute);
    }
    return name;
  }

  private inline(element: Element, attribute: string): void {
    const name = this.fileIn(element, attribute);
    if (name !== undefined) element.setAttribute(attribute, this.assets.dataUrl(name));
  }

  /** Leaves in the script's place a call that runs its code at the same moment. */
  private addScript(script: Element): void {
    const type = script.getAttribute('type')?.trim().toLowerCase() ?? '';
    if (!SCRIPT_TYPE.test(type)) return;
    const isInline = !script.hasAttribute('src');
    const name = isInline ? `${this.name}#${this.position}` : this.fileIn(script, 'src');
    if (name === undefined) return;
    const source = isInline ? this.withLinesAbove(script.textContent) : (this.files[name] ?? '');
    const path = `${FOLDER}/${name}`;
    const isClassic = type !== 'module' && (isInline || /\.js$/i.test(name));
    if (isClassic) this.scripts[path] = this.classic(name, source);
    else {
      if (isInline) this.addModule(name, source);
      this.requireParsed(path);
    }
    if (!isClassic || (!isInline && script.hasAttribute('defer'))) script.setAttribute('type', 'module');
    script.removeAttribute('src');
    script.textContent = `${FRAME}.${isClassic ? 'script' : 'module'}(${literal(path)});`;
  }

  /** An inline script, after as many empty lines as stand above it in the page. */
  private withLinesAbove(code: string): string {
    const line = this.lineOf(`>${code}`, this.position);
    this.position = Math.max(this.position, this.html.indexOf(`>${code}`, this.position)) + code.length + 1;
    return '\n'.repeat(line - 1) + code;
  }

  private guardHandlers(element: Element): void {
    for (const handler of element.attributes) {
      if (!handler.name.startsWith('on') || !(handler.name in element)) continue;
      const line = this.lineOf(handler.value);
      const code = this.classic(`${this.name}#0`, '\n'.repeat(line - 1) + handler.value).trimStart();
      // A stack does not say where in the page an attribute is.
      const place = literal(`${FOLDER}/${this.name}:${line}`);
      handler.value = `try { ${code}\n} catch (error) { ${FRAME}.report(error, ${place}); }`;
    }
  }
}

/** Code that is not JavaScript needs no guards: it never runs, and the browser reports why. */
function guardedIfItParses(path: string, code: string): string {
  try {
    return guarded(path, code);
  } catch {
    return code;
  }
}

/** Throws `NotParsed`. */
export function assemble(
  files: Files,
  settings: PageSettings,
  rest: Pick<PageData, 'bundle' | 'page' | 'scrollY' | 'stored'>,
): Assembled {
  const assembler = new Assembler(files, settings, rest.page);
  assembler.assemble();
  const { page, modules, scripts, remarks } = assembler;
  const start = page.createElement('script');
  start.textContent = `${frameSource};${FRAME}.start(${literal({ modules, scripts, files, ...rest } satisfies PageData)});`;
  page.head.prepend(start);
  return { html: `<!doctype html>${page.documentElement.outerHTML}`, remarks };
}
