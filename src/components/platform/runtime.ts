import type { Runtime } from '../../core/runtime.js';
import type { TypesJob } from '../../core/types/job.js';
import { browserWorkers, createBrowserRuntime } from '../../runtimes/embedded/browser.js';

/** Separate from the editor's worker, so that stopping an endless type check does not affect the editor. */
export const typeChecker = browserWorkers<TypesJob>(
  () => new Worker(new URL('../editor/ts.worker.js', import.meta.url), { name: 'checker', type: 'module' }),
);

/** The page's one runtime. It starts no worker until it is given a job. Import it from lazy code only. */
export const runtime: Runtime = createBrowserRuntime(typeChecker);
