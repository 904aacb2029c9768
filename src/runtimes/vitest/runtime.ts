import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Runtime } from '../../core/runtime.js';
import { withoutDecorators } from '../decorators/index.js';
import { ProcessRuntime, type StartProcess } from '../process-runtime.js';
import { createNodeTypeChecker } from '../types/node.js';
import type { HostRequest } from './protocol.js';

/** What Vitest and the libraries need of the heap, beyond the code's own budget. */
const OWN_MEGABYTES = 512;

/** Real Vitest, unconfined, in a process for each job. Packages resolve from the folder `packagesFrom`. */
export function createVitestRuntime(packagesFrom: string): Runtime {
  const start: StartProcess = async (written, send) => {
    const job = { ...written, program: await withoutDecorators(written.program) };
    const root = await realpath(await mkdtemp(path.join(tmpdir(), 'ensayo-job-')));
    const child = fork(new URL('./host.js', import.meta.url), {
      cwd: root,
      env: { ...process.env, TZ: 'UTC', NO_COLOR: '1' },
      execArgv: [`--max-old-space-size=${Math.ceil(job.program.budget.memory) + OWN_MEGABYTES}`],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let output = '';
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-500)));
    const ended = once(child, 'exit').catch((error: Error) => (output = error.message));
    child.on('message', send).on('close', () => send({ type: 'exited', output }));
    child.send(
      { job, root, packagesFrom: path.resolve(packagesFrom) } satisfies HostRequest,
      () => undefined,
    );
    return async () => {
      child.kill('SIGKILL');
      await ended;
      child.stderr?.destroy();
      await rm(root, { recursive: true, force: true });
    };
  };
  return new ProcessRuntime('vitest', start, createNodeTypeChecker());
}
