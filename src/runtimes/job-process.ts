import { isBuiltin } from 'node:module';
import { OF_A_DOM } from '../core/absent.js';
import { errorWithOutcome } from '../core/failed-outcome.js';
import type { ImportRules } from '../core/imports.js';
import type { Job, Program, RuntimeEvent } from '../core/runtime.js';
import { createOutput } from '../harness/console.js';
import { seededCrypto } from '../sim/crypto.js';
import { hideCode, prepareToHideCode } from '../harness/hide-code.js';
import { createRandom } from '../sim/random.js';
import { overtakenChains } from './event-order.js';

const HEARTBEAT = 100;
/**
 * Globals that the sandbox lacks: code that used them would pass here, and fail where marks are given. Its other absent
 * globals stay, since Node itself needs them.
 */
const REMOVED = ['Intl', 'fetch', 'WebSocket', 'EventSource', 'navigator', 'URLPattern'];

export function importRules({ files, learnerFolder, dependencies }: Program): ImportRules {
  return {
    learnerFolder,
    declared: dependencies.imports,
    exists: (path) => Object.hasOwn(files, path),
    isNodeModule: dependencies.node ? isBuiltin : undefined,
  };
}

/**
 * Makes this Node process print, warn and draw random numbers as the sandbox does, and emits `ready`. On a Node whose
 * results could not be trusted, it rejects with an error that carries its outcome.
 */
export async function beginJob(job: Job, emit: (event: RuntimeEvent) => void): Promise<void> {
  const overtaken = await overtakenChains();
  if (overtaken.length > 0)
    throw errorWithOutcome('error', { key: 'ensayo.event-order', values: { kinds: overtaken.join(', ') } });
  const { consoleMethods, warnUnhandled } = createOutput(emit);
  Object.assign(console, consoleMethods);
  process.on('unhandledRejection', warnUnhandled).on('uncaughtException', warnUnhandled);
  Math.random = createRandom(job.kind === 'grade' ? job.provided.seed : 1, 'sandbox').next;
  Object.assign(crypto, seededCrypto(Math.random));
  if (!('metadata' in Symbol)) Object.assign(Symbol, { metadata: Symbol('Symbol.metadata') });
  const { node, dom } = job.program.dependencies;
  for (const name of node ? [] : REMOVED) {
    if (!(dom && OF_A_DOM.includes(name))) Reflect.deleteProperty(globalThis, name);
  }
  if (job.program.testFiles) {
    prepareToHideCode();
    Error.prepareStackTrace = hideCode(job.program.testFiles, Error.prepareStackTrace?.bind(Error));
  }
  // Waiting takes real time here. The watchdog is for code that blocks; a test's timeout is for the rest.
  setInterval(() => emit({ type: 'progress' }), HEARTBEAT);
  emit({ type: 'ready' });
}
