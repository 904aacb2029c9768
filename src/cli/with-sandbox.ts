import type { Runtime } from '../core/runtime.js';
import { createNodeRuntime } from '../runtimes/embedded/node.js';
import type { LocalRuntimeName } from '../runtimes/local.js';

/**
 * Runs a command with the embedded runtime, and disposes of that afterwards. If the flags chose it, `threads` are
 * started first, since a thread takes as long to start as the command takes to load. So this file must import little.
 */
export async function withSandbox(
  { runtime }: { runtime: LocalRuntimeName },
  threads: number,
  command: (embedded: Runtime) => Promise<number>,
): Promise<number> {
  const embedded = createNodeRuntime();
  try {
    if (runtime === 'embedded') for (let count = 0; count < threads; count++) embedded.warmUp?.();
    return await command(embedded);
  } finally {
    embedded.dispose();
  }
}
