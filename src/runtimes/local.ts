import type { Exercise } from '../core/exercise.js';
import type { Runtime } from '../core/runtime.js';
import { createNodeRuntime } from './embedded/node.js';
import { createVitestRuntime } from './vitest/runtime.js';

export type LocalRuntimeName = 'embedded' | 'vitest';

/** The runtimes that a command has. Neither starts anything until it is given a job. */
export class LocalRuntimes {
  readonly vitest: Runtime;

  constructor(
    courseDir: string,
    readonly embedded = createNodeRuntime(),
  ) {
    this.vitest = Object.assign(createVitestRuntime(courseDir), { sandbox: this.embedded });
  }

  /** The runtime for an exercise. Use it only on the course's own code, since it may be Vitest, which confines nothing. */
  readonly forAuthor = ({ dependencies }: Pick<Exercise, 'dependencies'>): Runtime =>
    dependencies.node ? this.vitest : this.embedded;

  dispose(): void {
    this.embedded.dispose();
    this.vitest.dispose();
  }
}
