// The process of one job. Vitest runs here, and the suite in a thread of it.
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createVitest, ThreadsPoolWorker } from 'vitest/node';
import { importsPackages } from '../../core/imports.js';
import type { Files } from '../../core/json.js';
import { DOM_LIBRARY } from '../../core/page.js';
import type { Dependencies, Job } from '../../core/runtime.js';
import { testTimeout } from '../../core/supervise.js';
import { jobPlugin, ownFile } from './plugin.js';
import { type HostRequest, RUN_SUITE, SETUP_FILE, type ThreadMessage } from './protocol.js';

const literally = (text: string): string => text.replaceAll('\\', '/').replace(/[$()*+.?[\]^{|}]/g, '\\$&');

function setupCode({ imports, dom, testing = [] }: Dependencies): string {
  const quoted = [...imports, ...testing].map((name) => JSON.stringify(name));
  if (!dom) return quoted.map((name) => `import ${name};`).join('');
  return `import { installDom, usePage } from 'ensayo:dom';
    installDom(await import('${DOM_LIBRARY}'), globalThis);
    usePage({ ${quoted.map((name) => `${name}: await import(${name})`).join()} });`;
}

async function layOut(job: Job, root: string): Promise<void> {
  const { files, dependencies } = job.program;
  const all: Files = { ...files, [SETUP_FILE]: importsPackages(job.program) ? setupCode(dependencies) : '' };
  // The manifest says which DOM there is, here as in the sandbox.
  if (job.kind === 'grade' && dependencies.dom)
    all[job.suite] = (files[job.suite] ?? '').replace(/@(?:vitest|jest)-environment/g, '');
  if (job.kind === 'run') {
    Object.assign(all, {
      [RUN_SUITE]: `import { playWorld } from 'ensayo:runner'; playWorld(() => import(${JSON.stringify(`./${job.world}`)}));`,
    });
  }
  for (const [name, text] of Object.entries(all)) {
    await mkdir(path.dirname(path.join(root, name)), { recursive: true });
    await writeFile(path.join(root, name), text);
  }
}

/** Vitest's own thread, whose port carries the runner's events too: a WebContainer has no `BroadcastChannel`. */
class RelayingWorker extends ThreadsPoolWorker {
  override deserialize(data: unknown): unknown {
    const { ensayo } = Object(data) as Partial<ThreadMessage>;
    if (ensayo) process.send?.(JSON.parse(ensayo));
    return data;
  }
}

// If the parent process dies, nothing else would stop code that runs away.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

const [request] = (await once(process, 'message')) as [HostRequest];
const { job, root } = request;
await layOut(job, root);

const vitest = await createVitest(
  {
    root,
    config: false,
    watch: false,
    include: [job.kind === 'grade' ? job.suite : RUN_SUITE],
    setupFiles: [SETUP_FILE],
    pool: { name: 'ensayo', createPoolWorker: (options) => new RelayingWorker(options) },
    css: { modules: { classNameStrategy: 'non-scoped' } },
    runner: ownFile('./runner.js'),
    reporters: [{}],
    allowOnly: true,
    disableConsoleIntercept: true,
    testTimeout: testTimeout(job.program.budget),
    provide: {
      ensayo: job.kind === 'grade' ? job.provided : undefined,
      ensayoVariant: job.program.variant,
      ensayoJob: job,
    },
    // Loaded by Node itself, so that `vi.resetModules()` leaves them alone, as it does any package.
    server: { deps: { external: [new RegExp(literally(ownFile('.')))] } },
  },
  { plugins: [jobPlugin(request)], cacheDir: path.join(root, '.vite'), logLevel: 'silent' },
);

const { unhandledErrors } = await vitest.start();
// The runner ends a job with `done`. Without it, the thread died.
if (unhandledErrors.length > 0)
  process.send?.({
    type: 'exited',
    output: unhandledErrors.map((error) => (error as Error).message).join(' '),
  });
