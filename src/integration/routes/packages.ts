import { createHash } from 'node:crypto';
import type { Dependencies } from '../../core/runtime.js';
import { SIMULATOR } from '../../course/libraries/installed.js';

/** The bundles of a site's packages. Each is a file of its own, fetched by the first code that imports from it. */
export class PackageFiles {
  readonly byName: Record<string, { bundle: string }> = {};

  constructor(private readonly base: string) {}

  /** Moves `owner`'s bundle to a file of its own, and gives a copy of `owner` with that file's address instead. */
  detach<Owner extends { dependencies: Dependencies }>(owner: Owner): Owner {
    const { bundle, ...dependencies } = owner.dependencies;
    if (bundle === undefined) return owner;
    const bundleUrl = `${this.base.replace(/\/?$/, '/')}ensayo/packages/${this.add(bundle)}.json`;
    return { ...owner, dependencies: { ...dependencies, bundleUrl } };
  }

  /** The name of the bundle for a previewed page, which has none of the sandbox's DOM and testing libraries. */
  async addForPage(courseDir: string, { imports, node }: Dependencies): Promise<string | undefined> {
    const specifiers = imports.filter((specifier) => specifier !== SIMULATOR);
    if (node || specifiers.length === 0) return undefined;
    const { bundleLibraries } = await import('../../course/libraries/bundle.js');
    const { bundle, problems } = await bundleLibraries(courseDir, specifiers);
    if (bundle === undefined) throw new Error(problems.join('\n'));
    return this.add(bundle);
  }

  private add(bundle: string): string {
    const name = `bundle.${createHash('sha256').update(bundle).digest('hex').slice(0, 10)}`;
    this.byName[name] = { bundle };
    return name;
  }
}
