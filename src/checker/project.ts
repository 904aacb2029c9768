import { COMPILER_OPTIONS, DOM_TYPES, JSX_TYPES } from '../core/compiler-options.js';
import { importRefusal } from '../core/imports.js';
import type { Files } from '../core/json.js';
import { inFolder } from '../core/program.js';
import { NODE_GLOBALS, SANDBOX_GLOBALS } from '../core/sandbox-globals.js';
import { isRelative, resolveRelative } from '../core/specifiers.js';
import type { TypesJob } from '../core/types/job.js';
import ts from '../vendor/typescript.js';
import { type Directive, ignoreAddedDirectives, hasNoCheck } from './directives.js';
import library from './library.js';
import { labelsOf, type Merge, mergesOf, namesDeclaredBy } from './merges.js';
import standardLibrary from './standard-library.js';
import { parse, replaceNodes } from './syntax.js';

const OPTIONS: ts.CompilerOptions = { ...COMPILER_OPTIONS, checkJs: true, types: [] };
const PACKAGES = '/node_modules';
const GLOBALS = `${PACKAGES}/globals.d.ts`;
const NODE = `${PACKAGES}/node.d.ts`;
const LIBRARY: Files = {
  ...inFolder(PACKAGES, { ...standardLibrary, ...library.vitest }),
  [GLOBALS]: SANDBOX_GLOBALS,
  [NODE]: NODE_GLOBALS,
};

/** Declarations are parsed and bound once for all jobs, which is most of what makes a later check quick. */
const parsed = new Map<string, ts.SourceFile>();

function parseOnce(path: string, text: string): ts.SourceFile {
  if (parsed.get(path)?.text !== text)
    parsed.set(path, ts.createSourceFile(path, text, ts.ScriptTarget.Latest));
  return parsed.get(path)!;
}

let globalNames: Set<string> | undefined;

function isGlobalName(name: string): boolean {
  globalNames ??= new Set(
    Object.entries(LIBRARY)
      .filter(([path]) => path.endsWith('.d.ts'))
      .flatMap(([path, text]) => mergesOf(parseOnce(path, text)))
      .flatMap(({ node }) => namesDeclaredBy(node)),
  );
  return globalNames.has(name);
}

export function isPackageFile({ fileName }: ts.SourceFile): boolean {
  return fileName.startsWith(`${PACKAGES}/`);
}

/** What a learner's file has that the compiler was made to ignore. */
export interface Ignored {
  noCheck: boolean;
  directives: Directive[];
  merges: string[];
}

/** A job's files as a TypeScript program, in which the learner's cannot switch the checks off or alter their meaning. */
export class Project {
  readonly program: ts.Program;
  /** By the path of each editable file that was read. */
  readonly ignored = new Map<string, Ignored>();
  private readonly files: Files;
  private readonly folder: string;

  /** `suite` is the text to check in place of the job's suite. */
  constructor(
    private readonly job: TypesJob,
    suite?: string,
  ) {
    const { program, declarations, starter, readOnly } = job;
    this.folder = `/${program.learnerFolder}/`;
    this.files = { ...inFolder(PACKAGES, declarations), ...LIBRARY, ...inFolder('', program.files) };
    if (suite !== undefined) this.files[`/${job.suite}`] = suite;
    // A stray file that nothing imports is no part of the answer.
    const own = [...Object.keys(starter), ...readOnly].map((name) => this.folder + name);
    const roots = own.filter((path) => /\.(m?[jt]s|[jt]sx)$/.test(path) && this.exists(path));
    this.program = ts.createProgram({
      rootNames: [
        program.dependencies.dom ? `${PACKAGES}/${DOM_TYPES}` : GLOBALS,
        ...(program.dependencies.node ? [NODE] : []),
        ...roots,
        ...(job.suite ? [`/${job.suite}`] : []),
      ],
      options: OPTIONS,
      host: this.host(),
    });
  }

  isEditable({ fileName }: Pick<ts.SourceFile, 'fileName'>): boolean {
    return fileName.startsWith(this.folder) && !this.job.readOnly.includes(this.nameOf(fileName));
  }

  /** Whether it is in the learner's folder, even if read-only. */
  isLearners({ fileName }: ts.SourceFile): boolean {
    return fileName.startsWith(this.folder);
  }

  learnerFiles(): ts.SourceFile[] {
    return this.program.getSourceFiles().filter((file) => this.isLearners(file));
  }

  /** A path relative to the learner's folder. */
  nameOf(path: string): string {
    return path.slice(this.folder.length);
  }

  withoutFolder(message: string): string {
    return message.replaceAll(`../..${this.folder}`, './').replaceAll(this.folder, './');
  }

  private readonly exists = (path: string): boolean => Object.hasOwn(this.files, path);

  private host(): ts.CompilerHost {
    const host: ts.CompilerHost = {
      fileExists: this.exists,
      readFile: (path) => this.files[path],
      getSourceFile: (path, options) => (this.exists(path) ? this.read(path, options) : undefined),
      getDefaultLibFileName: () => `${PACKAGES}/lib.d.ts`,
      getCurrentDirectory: () => '/',
      getCanonicalFileName: (path) => path,
      useCaseSensitiveFileNames: () => true,
      getNewLine: () => '\n',
      writeFile: () => undefined,
      resolveModuleNameLiterals: (literals, importer) =>
        literals.map(({ text }) =>
          this.mayImport(text, importer)
            ? ts.resolveModuleName(text, importer, OPTIONS, host, cache)
            : { resolvedModule: undefined },
        ),
    };
    const cache = ts.createModuleResolutionCache('/', host.getCanonicalFileName, OPTIONS);
    return host;
  }

  /** Imports follow the same rules as when the code runs. Otherwise a learner could import a type from its test. */
  private mayImport(specifier: string, importer: string): boolean {
    const { learnerFolder, dependencies } = this.job.program;
    const rules = {
      learnerFolder,
      declared: [...dependencies.imports, `${JSX_TYPES}/jsx-runtime`],
      exists: () => true,
    };
    return !this.isEditable({ fileName: importer }) || !importRefusal(specifier, importer.slice(1), rules);
  }

  private read(path: string, options: ts.ScriptTarget | ts.CreateSourceFileOptions): ts.SourceFile {
    const text = this.files[path]!;
    if (path.startsWith(`${PACKAGES}/`)) return parseOnce(path, text);
    let file = ts.createSourceFile(path, text, options, true);
    if (!this.isEditable(file)) return file;
    const merges = mergesOf(file).filter((merge) => !this.mayMerge(merge, path));
    const nodes = merges.map(({ node }) => node);
    if (nodes.length > 0) file = ts.createSourceFile(path, replaceNodes(file, nodes, ''), options, true);
    this.ignored.set(path, {
      noCheck: hasNoCheck(file),
      directives: ignoreAddedDirectives(file, parse(path, this.job.starter[this.nameOf(path)] ?? '')),
      merges: merges.flatMap(labelsOf),
    });
    return file;
  }

  /** An answer may declare a new global, add to its own files, and add to what the solution adds to. */
  private mayMerge(merge: Merge, path: string): boolean {
    const { module, names } = merge;
    const isGiven = (label: string): boolean => this.job.merges.includes(label);
    if (module === undefined) return names.every((name) => isGiven(name) || !isGlobalName(name));
    const { found } = resolveRelative(module, path.slice(1), (each) => this.exists(`/${each}`));
    const isOwn = isRelative(module) && found !== undefined && this.isEditable({ fileName: `/${found}` });
    return isOwn || labelsOf(merge).every(isGiven);
  }
}
