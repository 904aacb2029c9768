import type { ScheduledAction, Clock } from './clock.js';

/** What `Date.now()` gives when a virtual clock starts. */
export const EPOCH = Date.UTC(2026, 0, 5, 9);

const BaseDate = Date;
const LONGEST_DELAY = 2 ** 31 - 1;

type Callback = (...args: unknown[]) => void;

export interface TimerGlobals {
  setTimeout(callback: Callback, delay?: number, ...args: unknown[]): object;
  setInterval(callback: Callback, delay?: number, ...args: unknown[]): object;
  clearTimeout(timer: unknown): void;
  clearInterval(timer: unknown): void;
  Date: DateConstructor;
}

/** Timers and a `Date` that follow `clock`. Each timer's callback is handed to `fire` when it is due. `onSchedule` may lengthen a wait. */
export function timerGlobals(
  clock: Clock,
  fire: (callback: () => void) => void,
  onSchedule = (wait: number): number => wait,
): TimerGlobals {
  const waiting = new Map<number, ScheduledAction>();
  let lastId = 0;

  function schedule(callback: Callback, delay: unknown, args: unknown[], repeats: boolean): object {
    if (typeof callback !== 'function') throw new TypeError('a timer needs a function to call');
    // As in Node, no wait is shorter than 1 ms, so code that polls lets the clock move.
    const asked = Number(delay);
    const wait = asked >= 1 && asked <= LONGEST_DELAY ? Math.trunc(asked) : 1;
    const id = ++lastId;
    const due = (): void => {
      if (repeats) waiting.set(id, clock.at(clock.now + onSchedule(wait), due));
      else waiting.delete(id);
      fire(args.length > 0 ? () => callback(...args) : callback);
    };
    waiting.set(id, clock.at(clock.now + onSchedule(wait), due));
    return new Timer(id, clock);
  }

  function clear(timer: unknown): void {
    // A component may be unmounted after its world has ended, and each clock numbers its timers from 1.
    if (Timer.isOfAnother(timer, clock)) return;
    const scheduled = waiting.get(Number(timer));
    if (scheduled) scheduled.action = undefined;
    waiting.delete(Number(timer));
  }

  return {
    setTimeout: (callback, delay, ...args) => schedule(callback, delay, args, false),
    setInterval: (callback, delay, ...args) => schedule(callback, delay, args, true),
    clearTimeout: clear,
    clearInterval: clear,
    Date: virtualDate(() => EPOCH + clock.now),
  };
}

/** `AbortSignal.timeout` on these timers. Node's own ignores faked ones. */
export function timeoutSignal(timers: TimerGlobals, delay: number): AbortSignal {
  const controller = new AbortController();
  const reason = new DOMException('The operation was aborted due to timeout', 'TimeoutError');
  timers.setTimeout(() => controller.abort(reason), delay);
  return controller.signal;
}

/** Serves as a browser's number and as Node's object. */
class Timer {
  readonly #clock: Clock;

  constructor(
    private readonly id: number,
    clock: Clock,
  ) {
    this.#clock = clock;
  }

  static readonly isOfAnother = Object.freeze(
    (timer: unknown, clock: Clock): boolean => #clock in Object(timer) && (timer as Timer).#clock !== clock,
  );

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}
// Shared by every life of a run, so it must not be a place to keep things across a crash.
Object.freeze(Timer);
Object.freeze(Timer.prototype);
for (const key of Reflect.ownKeys(Timer.prototype)) Object.freeze(Reflect.get(Timer.prototype, key));

export function virtualDate(now: () => number): DateConstructor {
  function VirtualDate(...args: unknown[]): unknown {
    if (!new.target) return new BaseDate(now()).toString();
    return Reflect.construct(BaseDate, args.length > 0 ? args : [now()], new.target);
  }
  const statics = { prototype: BaseDate.prototype, now, parse: BaseDate.parse, UTC: BaseDate.UTC };
  Object.defineProperty(VirtualDate, 'name', { value: 'Date' });
  return Object.assign(VirtualDate, statics) as unknown as DateConstructor;
}
