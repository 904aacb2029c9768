// Node announces each asynchronous resource as it is made. This file turns those of a world's code into work for its clock
// to wait for.
import asyncHooks, { AsyncResource, createHook } from 'node:async_hooks';
import { noteRunning } from './added-globals.js';
import { calledByHost } from './caller.js';
import { currentContext, type CodeContext } from './code-context.js';
import type { Work } from './real-work.js';
import { adoptTimer, type NodeTimer } from './timers.js';

interface Resource {
  ondone?: unknown;
  buffer?: unknown;
  _destroyed?: boolean;
  _onImmediate?: object;
  hasRef?(): boolean | undefined;
}

const NO_IO = new Set(['PROMISE', 'TickObject', 'Microtask', 'SimulatedTimer', 'BLOBREADER']);
/** Requests that Node answers once. */
const REQUESTS = /^(FSREQ|FILEHANDLECLOSEREQ|GET\w+REQWRAP|QUERYWRAP)/;
/** The same, where the other end decides when. */
const OPEN_REQUESTS = /^(\w+CONNECTWRAP|WRITEWRAP|SHUTDOWNWRAP|UDPSENDWRAP|PROCESSWRAP)$/;
const NODES_OWN = new Set(Object.keys(Reflect.get(asyncHooks, 'asyncWrapProviders') as object));

/** The callbacks that drive a world. They are no work of its code. */
export const drivers = new WeakSet<object>();
/** What to do once a resource has called back, by its id. */
const awaited = new Map<number, () => void>();

/** A handle that is closed, or that the code has unreferenced, keeps nothing waiting. */
const handleState = (resource: Resource): 'open' | 'done' => (resource.hasRef?.() ? 'open' : 'done');

function stateOfRequest(type: string, resource: Resource): Work['state'] | undefined {
  if (REQUESTS.test(type)) return () => 'finite';
  if (type === 'PROCESSWRAP') return () => handleState(resource);
  if (OPEN_REQUESTS.test(type)) return () => 'open';
  // Cryptography. The synchronous functions make the same request, with no callback.
  if (type.endsWith('REQUEST') && type !== 'HTTPCLIENTREQUEST')
    return () => (resource.ondone ? 'finite' : 'done');
  // A type that Node does not list is a native add-on's.
  return NODES_OWN.has(type) ? undefined : () => 'open';
}

function watch(id: number, type: string, resource: Resource, { clock }: CodeContext): void {
  const what = type;
  if (type === 'ZLIB') return clock.work.add({ what, state: zlibState(resource) });
  if (type === 'WORKER') return clock.work.add({ what, state: () => handleState(resource) });
  const state = stateOfRequest(type, resource);
  if (!state) return;
  const work = { what, state };
  const forget = (): void => {
    awaited.delete(id);
    clock.onStop.delete(forget);
    clock.work.delete(work);
  };
  awaited.set(id, forget);
  clock.onStop.add(forget);
  clock.work.add(work);
}

/** A compressor's handle holds a buffer while it works on it. */
function zlibState(handle: Resource): Work['state'] {
  return () => {
    const key = Object.getOwnPropertySymbols(handle).find(
      ({ description }) => description === 'owner_symbol',
    );
    const stream = key && (Reflect.get(handle, key) as { destroyed: boolean; _handle: unknown });
    if (!stream?._handle || stream.destroyed) return 'done';
    return handle.buffer ? 'finite' : 'idle';
  };
}

function init(id: number, type: string, _trigger: number, resource: Resource): void {
  if (NO_IO.has(type) || resource instanceof AsyncResource) return;
  const context = currentContext();
  if (!context) return;
  if (type === 'Timeout') {
    if (!calledByHost(init)) adoptTimer(resource as unknown as NodeTimer, context);
  } else if (type === 'Immediate') {
    if (drivers.has(resource._onImmediate as object)) return;
    context.clock.work.add({ what: 'setImmediate', state: () => (resource._destroyed ? 'done' : 'turn') });
  } else {
    context.usedIo = true;
    watch(id, type, resource, context);
  }
}

const hook = createHook({
  init,
  before: () => noteRunning(currentContext()),
  after: (id) => awaited.get(id)?.(),
});

export function watchResources(): () => void {
  hook.enable();
  return () => {
    hook.disable();
    noteRunning(undefined);
  };
}
