/** Stack frames of Node's that only forward a call to a timer. */
const PASSES_ON =
  /^node:(timers|internal\/(timers|async_hooks|abort_controller|process\/task_queues|per_context))/;
const HOST = /^node:|[\\/]node_modules[\\/](vitest|@vitest|vite|vite-node|undici)[\\/]/;
const FRAMES = 12;

/**
 * Whether the timer that `callee` is setting is for Node itself or the test runner. Theirs guard real sockets and
 * outlast any world, so they stay real.
 */
export function calledByHost(callee: (...args: never[]) => unknown): boolean {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder = { stack: [] as NodeJS.CallSite[] };
  Error.prepareStackTrace = (_, frames) => frames;
  Error.stackTraceLimit = FRAMES;
  Error.captureStackTrace(holder, callee);
  const { stack } = holder;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  for (const frame of stack) {
    const file = frame.getFileName();
    if (file && !PASSES_ON.test(file)) return HOST.test(file);
  }
  return false;
}
