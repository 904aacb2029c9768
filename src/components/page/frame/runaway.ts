// What guarded code calls. Once it has held the thread for too long, every call throws, so no `catch` can go on.
import type { Stop } from '../protocol.js';
import { send } from './send.js';

const HOLD_LIMIT = 1000;
/** After the limit, the code is watched for this long to see which loop is at fault. */
const WATCH = 100;
const CALLS_PER_CLOCK_READ = 16;

/** Thrown to end code whose fault has been reported already. */
export const REPORTED = new Error('The preview stopped this code.');

const { now } = Date;
let since: number | undefined;
let calls = 0;
let stopped = false;
let turns: Map<string, number> | undefined;

// A message shows that the thread is free again. A timer would not do: a hidden frame's may be a second late.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => (since = turns = undefined);

export function stop(remark: Stop, stack: string | undefined): void {
  stopped = true;
  // Laying out all that a loop has added could take minutes.
  document.documentElement?.style.setProperty('display', 'none', 'important');
  send({ type: 'remark', remark, stack });
}

export function call(place: string): void {
  if (stopped) throw REPORTED;
  if (since === undefined) {
    since = now();
    port2.postMessage(null);
  }
  if (++calls % CALLS_PER_CLOCK_READ !== 0) return;
  const held = now() - since;
  if (held > HOLD_LIMIT) turns ??= new Map();
  if (!turns || held <= HOLD_LIMIT + WATCH) return;
  // Of the loops that are still running, the endless one is the outermost, so it has the fewest iterations.
  const [[loop] = [place]] = [...turns].sort(([, one], [, other]) => one - other);
  stop('runaway', loop);
  throw REPORTED;
}

export function turn(place: string): void {
  turns?.set(place, (turns.get(place) ?? 0) + 1);
  call(place);
}

export const wasStopped = (): boolean => stopped;
