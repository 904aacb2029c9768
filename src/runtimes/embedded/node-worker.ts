import { parentPort, workerData } from 'node:worker_threads';
import type { Binaries } from './sandbox.js';
import { serveJobs } from './worker.js';

parentPort?.on(
  'message',
  serveJobs(Promise.resolve(workerData as Binaries), (message) => parentPort?.postMessage(message)),
);
