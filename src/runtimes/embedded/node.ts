import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Runtime } from '../../core/runtime.js';
import { EmbeddedRuntime } from './runtime.js';
import type { Binaries } from './sandbox.js';

let binaries: Binaries | undefined;

/** Shared, so that a worker that replaces a stopped one gets the code that V8 has already optimized. */
function compiledOnce(): Binaries {
  const { resolve } = createRequire(import.meta.url);
  const compile = (name: string): WebAssembly.Module =>
    new WebAssembly.Module(readFileSync(resolve(`quickjs-wasi/${name}`)));
  return (binaries ??= {
    quickjs: compile('quickjs.wasm'),
    structuredClone: compile('structured-clone.so'),
    encoding: compile('encoding.so'),
  });
}

/** Its workers keep the process alive until `dispose` is called. */
export function createNodeRuntime(): Runtime {
  return new EmbeddedRuntime((onMessage, onFailure) => {
    const worker = new Worker(new URL('./node-worker.js', import.meta.url), {
      execArgv: [],
      workerData: compiledOnce(),
    });
    worker.on('message', onMessage).on('error', onFailure);
    worker.on('exit', (code) => onFailure(new Error(`The sandbox's worker ended with code ${code}.`)));
    return { post: (job) => worker.postMessage(job), terminate: () => void worker.terminate() };
  }, processorTime);
}

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
