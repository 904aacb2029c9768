import { errorWithOutcome } from '../core/failed-outcome.js';
import type { Finding } from '../core/finding.js';
import { importRefusal, type ImportRules } from '../core/imports.js';
import { runningLoops } from '../core/running-loops.js';
import { isRelative, resolveRelative } from '../core/specifiers.js';

type Exports = Record<PropertyKey, unknown>;
/** Exports travel in a box: a promise would take those with a `then` for another promise. */
type Boxed = { exports: Exports };
type Importer = (specifier: unknown) => Promise<unknown>;

/** A module's body, as the compiler wraps it. */
export type ModuleFactory = (
  exports: Exports,
  require: (specifier: string) => unknown,
  dynamicImport: Importer,
) => Promise<void>;

export interface CompiledModule {
  factory: ModuleFactory;
  imports: { specifier: string; line: number }[];
}

export interface ModuleHost extends ImportRules {
  /** A module that is imported by name. Only graders reach those that the rules do not allow. */
  byName(specifier: string): object | undefined;
  /** Gives a finding if the file cannot be compiled. Only trusted code gets the harness's view of the globals. */
  compile(path: string, trusted: boolean): CompiledModule | Finding;
}

/** Loads a program's modules, and keeps the learner's from reaching anyone else's. */
export class Modules {
  private readonly compiled = new Map<string, CompiledModule | Finding>();
  private loaded = new Map<string, { exports: Exports; done: Promise<void> }>();
  private missingExport: string | undefined;
  /** A crash sweep imports the same files hundreds of times. */
  private readonly resolved = new Map<string, string>();

  constructor(private readonly host: ModuleHost) {}

  reset(): void {
    this.loaded = new Map();
    // A process that crashed, or got stuck, never left its loops.
    runningLoops.byId = {};
  }

  takeMissingExport(): string | undefined {
    const name = this.missingExport;
    this.missingExport = undefined;
    return name;
  }

  /** Loads one of the grader's files. */
  async load(path: string): Promise<Exports> {
    return (await this.link(path, [])).exports;
  }

  /** `importers` are the modules waiting for this one; a cycle gets its exports as they stand. */
  private async link(path: string, importers: readonly string[]): Promise<Boxed> {
    let module = this.loaded.get(path);
    if (!module) {
      const exports: Exports = Object.defineProperty({}, '__esModule', { value: true });
      // Deferred, so that the module is registered before its imports ask for it.
      module = {
        exports,
        done: Promise.resolve().then(() => this.evaluate(path, exports, [...importers, path])),
      };
      this.loaded.set(path, module);
    }
    if (!importers.includes(path)) await module.done;
    return module;
  }

  private isLearners(path: string): boolean {
    return path.startsWith(`${this.host.learnerFolder}/`);
  }

  private async evaluate(path: string, exports: Exports, chain: readonly string[]): Promise<void> {
    const trusted = !this.isLearners(path);
    const compiled = this.compiled.get(path) ?? this.host.compile(path, trusted);
    this.compiled.set(path, compiled);
    if ('key' in compiled) throw trusted ? graderFault(path, compiled) : errorWithOutcome('failed', compiled);

    const imported = new Map<string, unknown>();
    for (const { specifier, line } of compiled.imports) {
      imported.set(specifier, (await this.import(specifier, path, chain, `at ${path}:${line}`)).exports);
    }
    const require = (specifier: string): unknown => {
      if (!imported.has(specifier)) throw refusal('ensayo.forbidden-import', specifier);
      return imported.get(specifier);
    };
    const dynamicImport: Importer = async (specifier) => {
      // Taken before the first wait, while the caller's line is still on the stack.
      const { stack } = new Error();
      return (await this.import(String(specifier), path, [], stack)).exports;
    };
    // Called detached: `compiled` outlives a crash, so the module must not get it as `this`.
    const { factory } = compiled;
    await factory(exports, require, dynamicImport);
  }

  private async import(
    specifier: string,
    from: string,
    chain: readonly string[],
    stack: string | undefined,
  ): Promise<Boxed> {
    const byLearner = this.isLearners(from);
    const key = `${from}\n${specifier}`;
    const refused = byLearner && !this.resolved.has(key) && importRefusal(specifier, from, this.host);
    if (refused) throw errorWithOutcome('failed', { ...refused, ...(stack && { stack }) });
    if (!isRelative(specifier)) {
      const named = this.host.byName(specifier);
      if (named) return { exports: named as Exports };
      throw errorWithOutcome('error', {
        key: 'ensayo.unsupported',
        values: { name: `import '${specifier}'` },
      });
    }

    const found = this.resolved.get(key) ?? this.resolve(specifier, from);
    this.resolved.set(key, found);
    const { exports } = await this.link(found, chain);
    return { exports: !byLearner && this.isLearners(found) ? this.notingMissingExports(exports) : exports };
  }

  private resolve(specifier: string, from: string): string {
    const { target, found } = resolveRelative(specifier, from, this.host.exists);
    if (found !== undefined) return found;
    if (!this.isLearners(target))
      throw graderFault(from, { key: 'ensayo.missing-module', values: { name: specifier } });
    throw refusal('ensayo.missing-module', target.slice(this.host.learnerFolder.length + 1));
  }

  private notingMissingExports(exports: Exports): Exports {
    return new Proxy(exports, {
      get: (target, key) => {
        const isProbe = typeof key === 'symbol' || key === 'then';
        if (!isProbe && !(key in target)) this.missingExport ??= key;
        // A learner's `then` export would take over the grader's `await import(…)`.
        return key === 'then' ? undefined : target[key];
      },
    });
  }
}

/** A module's namespace, in the shape that transpiled imports expect. */
export function asModule(namespace: object): object {
  return Object.freeze({ __esModule: true, ...namespace });
}

function refusal(key: string, name: string): Error {
  return errorWithOutcome('failed', { key, values: { name } });
}

function graderFault(path: string, cause: Finding): Error {
  return errorWithOutcome('error', { key: 'ensayo.grader-broken', values: { file: path, cause } });
}
