import { failedOutcomeOf } from '../core/failed-outcome.js';
import type { Finding } from '../core/finding.js';
import { endlessLoopStack } from '../core/running-loops.js';
import type { CrashPoint } from '../core/trace.js';
import type { Calls } from './calls.js';
import type { Clock } from './clock.js';
import { enterProcess } from './process-globals.js';
import type { Ending } from './record.js';
import type { Tracer } from './tracer.js';

/** How to start the learner's code. After a crash, `load` and `start` are called again. */
export interface Entry<Loaded, Value, Observed> {
  /** Loads the code afresh. No virtual time passes meanwhile, unless the code sets a timer or makes a call as it loads. */
  load(): Loaded | Promise<Loaded>;
  /** Calls it. Build `env` in here, so that nothing hung on it survives a crash. */
  start(loaded: Loaded): Value | Promise<Value>;
  /** Copies out what will be judged, at the moment the promise settles: late calls may change it afterwards. */
  observe?(value: Value): Observed;
  /**
   * Asked each time the code returns. A number suspends it: the process ends, and that many
   * milliseconds later a new one starts. `undefined` ends the run.
   */
  resume?(value: Value): number | undefined;
}

export interface RunContext {
  clock: Clock;
  calls: Calls;
  tracer: Tracer | undefined;
  lingers: boolean;
  random(): number;
  /** Called once a process has gone and the clock is empty. */
  onProcessGone(): void;
}

export const RESTART_DELAY = 200;
/** Timers that may fire in a row with no call under way. Fifty waiters polling each millisecond stay below it. */
export const IDLE_TIMER_LIMIT = 100_000;
const LINGER_LIMIT = 5000;
const SUSPENSION_LIMIT = 100;
/**
 * Code is polling once it has woken `after` times from a timer only to set another of `longest` ms or less.
 * Its timers may then be stretched to `latest` ms.
 */
const POLLING = { after: 500, longest: 10, latest: 100 };
/** A page's library renders in turns of its own, off the world's clock. It gets this many before time moves on. */
const TURNS_TO_RENDER = 20;

// Taken before any run replaces it. It calls back once the promise queue is empty.
const nextTurn = setImmediate;

/**
 * Drives the clock for one run, through a crash and a restart, to its ending. The simulator on Node extends it.
 * Members that Node does not need have `#` names, which the sandbox's bundle can shorten.
 */
export class Execution<Loaded, Value, Observed> {
  ending: Ending<Value, Observed> | undefined;
  started = false;
  endedAt = 0;
  callsAtEnd = 0;
  readonly crashes: (CrashPoint & { time: number })[] = [];
  readonly suspensions: { value: Value; time: number }[] = [];
  protected loading = false;
  /** How many actions had been scheduled when the process started. */
  #scheduledBefore = 0;
  #idleTimers = 0;
  #polls = 0;
  /** How many calls had been made, and how many were due, when a timer last fired. */
  #callsAtTimer = -1;
  #dueAtTimer = -1;
  #lingered = 0;
  readonly #turnsPerMove = 'document' in globalThis ? TURNS_TO_RENDER : 1;
  #turns = 0;
  protected enter = enterProcess;
  #leaveProcess: (() => PropertyKey | undefined) | undefined;
  #onFinished: (() => void) | undefined;

  constructor(
    private readonly entry: Entry<Loaded, Value, Observed>,
    protected readonly context: RunContext,
  ) {}

  play(): Promise<void> {
    return new Promise((resolve) => {
      this.#onFinished = resolve;
      void this.startProcess();
      nextTurn(this.turn);
    });
  }

  /** The code is not told: its promises never settle and its timers never fire. */
  crash(point: CrashPoint): void {
    if (this.ending) return;
    const { clock, tracer } = this.context;
    this.crashes.push({ ...point, time: clock.now });
    tracer?.mark('crash', clock.now);
    this.#replaceProcess(RESTART_DELAY, 'restart');
  }

  giveUp(finding: Finding): void {
    this.#end({ status: 'stuck', finding });
    this.context.clock.cancelAll();
  }

  #suspend(value: Value, pause: number): void {
    const { clock, tracer } = this.context;
    this.suspensions.push({ value, time: clock.now });
    tracer?.mark('suspended', clock.now, value);
    if (this.suspensions.length > SUSPENSION_LIMIT) return this.giveUp({ key: 'ensayo.deadlock' });
    this.#replaceProcess(pause, 'resumed');
  }

  #replaceProcess(delay: number, mark: 'restart' | 'resumed'): void {
    const { clock, calls, tracer, onProcessGone } = this.context;
    clock.cancelAll();
    calls.loseAll();
    const kept = this.#leaveProcess?.();
    if (kept !== undefined) return this.giveUp({ key: 'ensayo.global-kept', values: { name: String(kept) } });
    onProcessGone();
    clock.at(clock.now + delay, () => {
      tracer?.mark(mark, clock.now);
      void this.startProcess();
    });
  }

  protected async startProcess(): Promise<void> {
    const { clock, calls, random } = this.context;
    const { life } = calls;
    this.#leaveProcess = this.enter({ clock, random, fire: this.fire, onSchedule: this.onSchedule });
    this.loading = true;
    this.#scheduledBefore = clock.made;
    try {
      const loaded = await this.entry.load();
      this.loading = false;
      this.#wake();
      this.started = true;
      const value = await this.entry.start(loaded);
      if (life !== calls.life || this.ending) return;
      const pause = this.entry.resume?.(value);
      if (pause !== undefined) return this.#suspend(value, pause);
      this.#end({ status: 'returned', value, observed: this.entry.observe?.(value) as Observed }, value);
    } catch (thrown) {
      this.loading = false;
      this.#wake();
      if (life === calls.life) this.#endWithThrow(thrown);
    }
  }

  protected turn = (): void => {
    const { clock, lingers } = this.context;
    if (++this.#turns % this.#turnsPerMove !== 0) return void nextTurn(this.turn);
    if (this.ending) {
      if (lingers && this.#lingered++ < LINGER_LIMIT && clock.advance()) return void nextTurn(this.turn);
      this.#leaveProcess?.();
      return this.#onFinished?.();
    }
    if (this.context.calls.due > 0) this.#idleTimers = 0;
    if (this.isOnlyLoading() || !clock.advance()) {
      // No deadlock: the turns go on when the code has loaded, or schedules something.
      if (this.loading) return void (clock.onAdded = this.#wake);
      this.giveUp({ key: 'ensayo.deadlock' });
    }
    nextTurn(this.turn);
  };

  /** Outside the sandbox a module takes real time to load. The world's events must not go ahead meanwhile. */
  protected isOnlyLoading(): boolean {
    return this.loading && this.context.clock.made === this.#scheduledBefore;
  }

  readonly #wake = (): void => {
    const { clock } = this.context;
    if (!clock.onAdded) return;
    clock.onAdded = undefined;
    nextTurn(this.turn);
  };

  /** Polling would cost millions of timers, so they run late, as on a busy machine, but never miss a reply. */
  protected readonly onSchedule = (wait: number): number => {
    const { clock, calls } = this.context;
    const nothingHappened = this.#callsAtTimer === calls.all.length && this.#dueAtTimer === calls.due;
    if (!nothingHappened || calls.due === 0 || wait > POLLING.longest) return wait;
    if (++this.#polls <= POLLING.after) return wait;
    return Math.max(wait, Math.min(POLLING.latest, calls.nextReply() + 1 - clock.now));
  };

  protected readonly fire = (callback: () => void): void => {
    this.#callsAtTimer = this.context.calls.all.length;
    this.#dueAtTimer = this.context.calls.due;
    if (++this.#idleTimers > IDLE_TIMER_LIMIT) {
      return this.giveUp({
        key: 'ensayo.endless-timers',
        values: { count: IDLE_TIMER_LIMIT },
        stack: endlessLoopStack(),
      });
    }
    try {
      callback();
    } catch (thrown) {
      // As in Node, a throw in a timer ends the process.
      this.#endWithThrow(thrown);
      this.context.clock.cancelAll();
    }
  };

  #endWithThrow(thrown: unknown): void {
    this.#end({ status: 'threw', finding: failedOutcomeOf(thrown).finding, thrown }, thrown);
  }

  #end(ending: Ending<Value, Observed>, ...value: [unknown?]): void {
    if (this.ending) return;
    const { clock, calls, tracer } = this.context;
    this.ending = ending;
    this.endedAt = clock.now;
    this.callsAtEnd = calls.all.length;
    calls.markLate();
    tracer?.mark(ending.status, clock.now, ...value);
  }
}
