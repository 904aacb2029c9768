import type { CallKind, CrashPoint } from '../core/trace.js';
import type { Brief } from './brief.js';
import type { ScheduledAction, Clock } from './clock.js';
import { errorOf, type Failure, type Fault, Faults } from './faults.js';
import { AppliedEffects } from './applied-effects.js';
import type { Call } from './record.js';
import type { Tracer } from './tracer.js';

/** What one call will do, as decided when the call is made. */
export interface Plan<Result> {
  /** Virtual milliseconds until it takes effect and replies. `Infinity` hangs. */
  duration: number;
  /** The effect. What it returns or throws is the reply. */
  apply(): Result;
  /** The item that the call works on. */
  lane?: string;
  /** Calls with the same queue take effect in the order made. */
  queue?: string;
  /** Reverses that order: a call still in flight on the queue lands just after this one. It is overtaken only once. */
  overtakes?: boolean;
  /** The learner's signal. Aborting it rejects the call with its reason, and the effect never happens. */
  signal?: AbortSignal;
  /** Makes this one call go wrong, before any of the world's `faults`. */
  failure?: Failure;
  /** An idempotency key. Once a call with it has taken effect, others get its reply and have none. */
  key?: string;
  /** Names what should happen only once. A second effect for the same thing is marked as a duplicate. */
  onceFor?: string;
  /** @deprecated Write `onceFor`. */
  deed?: string;
  /** Kept in the call's record, for the grader. */
  note?: unknown;
  /** Recorded in place of the real arguments, where those are too large to keep. */
  args?: readonly unknown[];
}

export interface Effect {
  name: string;
  /** Default `step`. */
  kind?: CallKind;
  /** What each call costs, in units of the author's choice. */
  cost?: number;
  /** Records each call's `args` as JSON copies, which the code cannot change afterwards. */
  snapshot?: boolean;
  /** For an `agent` step: what a real model must know to take it, or `false` to keep the script. */
  real?: Brief | false;
}

interface CallsOptions {
  clock: Clock;
  faults: readonly Fault[];
  crashes: readonly CrashPoint[];
  tracer: Tracer | undefined;
  onCrash(point: CrashPoint): void;
}

/** A call in flight. */
export interface PendingCall {
  call: Call;
  plan: Plan<unknown>;
  failure: Failure | undefined;
  crash: CrashPoint | undefined;
  /** Absent for a call that hangs. */
  scheduled: ScheduledAction | undefined;
  resolve(reply: never): void;
  reject(error: unknown): void;
}

/** The calls of one run: makes them, applies their effects on time, and loses them in a crash. */
export class Calls {
  readonly all: Call[] = [];
  /** How many times the process has been replaced. */
  life = 0;
  /** True once the learner's promise has settled. */
  late = false;
  /** Calls in flight whose reply is on the clock. */
  due = 0;
  /** The call whose effect is being applied. */
  applying: Call | undefined;
  private replyTimes: number[] = [];
  /** The last result of `nextReply`, and how many reply times there were then. */
  private soonest = { time: -1, among: 0 };
  private inFlight = 0;
  protected effects = 0;
  private readonly queueEnds = new Map<string, number>();
  private readonly overtakable = new Map<string, PendingCall>();
  private readonly applied = new AppliedEffects();
  private readonly faults: Faults | undefined;

  constructor(protected readonly options: CallsOptions) {
    this.faults = options.faults.length > 0 ? new Faults(options.faults) : undefined;
  }

  make<Result>(effect: Effect, args: unknown[], plan: Plan<Result>): Promise<Result> {
    const { clock, crashes, tracer } = this.options;
    const start = clock.now;
    const call: Call = {
      id: this.all.length,
      name: effect.name,
      kind: effect.kind ?? 'step',
      lane: plan.lane ?? '',
      args: plan.args ?? args,
      note: plan.note,
      cost: effect.cost ?? 0,
      life: this.life,
      start,
      inFlight: ++this.inFlight,
      end: start,
      status: 'pending',
      effect: undefined,
      changed: false,
      remark: undefined,
      late: this.late,
    };
    this.all.push(call);
    tracer?.called(call, args);

    const crash = crashes.length > 0 ? crashes.find((point) => point.call === call.id) : undefined;
    if (crash?.at === 'start') clock.at(start, () => this.options.onCrash(crash));
    const failure = plan.failure ?? this.faults?.take(call);
    const duration = failure?.outcome === 'hang' ? Infinity : (failure?.duration ?? plan.duration);
    return new Promise((resolve, reject) => {
      const pending: PendingCall = { call, plan, failure, crash, scheduled: undefined, resolve, reject };
      if (duration !== Infinity) this.send(pending, start + (duration > 1 ? Math.round(duration) : 1));
      if (plan.signal) this.followSignal(pending, plan.signal);
    });
  }

  /** Nothing in flight takes effect or replies, and whatever comes next belongs to a new life. */
  loseAll(): void {
    for (const call of this.all) {
      if (call.status !== 'pending') continue;
      call.status = 'lost';
      call.end = this.options.clock.now;
    }
    this.inFlight = this.due = 0;
    this.replyTimes = [];
    this.soonest.time = -1;
    this.queueEnds.clear();
    this.overtakable.clear();
    this.life++;
  }

  /** When the next reply is due; `Infinity` if none is. */
  nextReply(): number {
    const { now } = this.options.clock;
    if (this.soonest.time < now || this.soonest.among !== this.replyTimes.length) {
      this.replyTimes = this.replyTimes.filter((time) => time >= now);
      this.soonest = { time: Math.min(...this.replyTimes), among: this.replyTimes.length };
    }
    return this.soonest.time;
  }

  markLate(): void {
    this.late = true;
    for (const call of this.all) if (call.status === 'pending') call.late = true;
  }

  private send(pending: PendingCall, earliest: number): void {
    const { queue, overtakes } = pending.plan;
    let end = earliest;
    if (queue !== undefined) {
      const older = overtakes ? this.overtakable.get(queue) : undefined;
      const passed = older?.call.status === 'pending' ? older.scheduled : undefined;
      end = Math.max(end, passed?.time ?? this.queueEnds.get(queue) ?? 0);
      this.queueEnds.set(queue, passed ? end + 1 : end);
      if (overtakes) this.overtakable.set(queue, pending);
      if (older && passed) {
        passed.action = undefined;
        older.call.remark = 'overtaken';
        this.overtakable.delete(queue);
        this.schedule(older, end + 1);
      }
    }
    this.due++;
    this.schedule(pending, end);
  }

  private schedule(pending: PendingCall, end: number): void {
    this.replyTimes.push(end);
    pending.scheduled = this.options.clock.at(end, () => this.answer(pending));
  }

  private followSignal(pending: PendingCall, signal: AbortSignal): void {
    const abort = (): void => {
      if (pending.call.status !== 'pending') return;
      if (pending.scheduled) pending.scheduled.action = undefined;
      this.settle(pending, 'aborted', signal.reason);
    };
    if (signal.aborted) abort();
    // Learner code runs unchecked, so this may be anything.
    else if (typeof signal.addEventListener === 'function')
      signal.addEventListener('abort', abort, { once: true });
  }

  protected answer(pending: PendingCall): void {
    const { call, plan, failure, crash } = pending;
    // Once the learner's promise has settled, there is no run left to crash.
    if (crash?.at === 'before' && !this.late) return this.options.onCrash(crash);
    let status: 'ok' | 'failed' = 'ok';
    let reply: unknown;
    this.applying = call;
    try {
      if (failure && failure.outcome !== 'unknown') throw errorOf(failure);
      const isRemembered = (plan.key ?? plan.onceFor ?? plan.deed) !== undefined;
      reply = isRemembered ? this.applied.apply(call, plan) : plan.apply();
      if (call.remark !== 'deduplicated') call.effect = this.effects++;
      if (failure) throw errorOf(failure);
    } catch (error) {
      status = 'failed';
      reply = error;
    }
    this.applying = undefined;
    if (crash?.at === 'after' && !this.late) return this.options.onCrash(crash);
    this.settle(pending, status, reply);
  }

  private settle(pending: PendingCall, status: 'ok' | 'failed' | 'aborted', reply: unknown): void {
    const { call } = pending;
    call.status = status;
    call.end = this.options.clock.now;
    this.inFlight--;
    if (pending.scheduled) this.due--;
    this.options.tracer?.answered(call, reply);
    if (status === 'ok') pending.resolve(reply as never);
    else pending.reject(reply);
  }
}
