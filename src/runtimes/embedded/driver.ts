import { JSException, type JSValueHandle, type QuickJS } from 'quickjs-wasi';
import type { Finding } from '../../core/finding.js';
import type { Program } from '../../core/runtime.js';
import { isStackOverflow } from '../stack-overflow.js';
import { Meter } from './meter.js';
import type { GuestJob } from './protocol.js';
import { Repetition } from './repetition.js';

const WATCHED_REJECTIONS = 100;
/** The engine's stack grows down to address 0. */
const LEAST_STACK_ADDRESS = 1024;
/** With this many calls of the learner's on the stack, and no loop, the work is a recursion's. */
const RECURSIVE_FRAMES = 5;

/** The guest's event loop for one job. It stops code that runs away, and says why. */
export class Driver {
  readonly meter: Meter;
  private readonly rejections = new Map<number, JSValueHandle>();
  /** An interruption or a lack of memory that `new Promise` or the like turned into a rejection. */
  private swallowed: JSValueHandle | undefined;
  /** The guest's `runningLoops`, and the last value written to its `now`. */
  private loops: { handle: JSValueHandle; now: number } | undefined;
  /** True once the learner's code has been stopped, while ours finds out where. */
  private explaining = false;
  private readonly repetition = new Repetition();
  private repeats = false;

  constructor(private readonly program: Program) {
    this.meter = new Meter(program);
  }

  /** True if the code must stop. */
  readonly poll = (): boolean => {
    if (this.explaining) return false;
    // The last interruption was swallowed. An error of the host's unwinds the engine whatever the guest does.
    if (this.meter.exhausted || this.swallowed) throw new Error('The code went on after being stopped.');
    const { meter, loops } = this;
    if (!this.repetition.isLooking) this.shareWork();
    if (meter.poll() || !loops) return meter.exhausted;
    this.repeats = this.repetition.isFound(meter.pollsInOneGo, loops.handle.vm._getMemory());
    return (meter.exhausted = this.repeats);
  };

  readonly onRejection = (promise: JSValueHandle, reason: JSValueHandle, isHandled: boolean): void => {
    const { rejections } = this;
    if (isUncatchable(reason)) this.swallowed ??= reason.dup();
    rejections.get(promise.identity)?.dispose();
    rejections.delete(promise.identity);
    if (!isHandled && rejections.size < WATCHED_REJECTIONS) rejections.set(promise.identity, reason.dup());
  };

  /** Gives a finding if the code ran away. */
  drive(vm: QuickJS, api: JSValueHandle, job: GuestJob): Finding | undefined {
    const [start, turn, warn] = [api.getProp('start'), api.getProp('turn'), api.getProp('warnUnhandled')];
    const call = (target: JSValueHandle, ...args: JSValueHandle[]): boolean =>
      vm.callFunction(target, vm.undefined, ...args).consume((result) => result.toBoolean());
    // The public way to empty the promise queue cannot count its jobs as it goes.
    const engine = vm._getExports();
    this.loops = { handle: api.getProp('runningLoops'), now: 0 };
    try {
      call(start, vm.newString(JSON.stringify(job)));
      do {
        while (!this.stopped && engine.qjs_is_job_pending()) {
          if (this.meter.countJob())
            return this.outOfSteps(api, 'ensayo.endless-promises', this.endlessLoopStack(vm, api));
          this.shareWork();
          if (engine.qjs_execute_pending_job() >= 0) continue;
          const thrown = vm.getException();
          if (isUncatchable(thrown)) return this.runaway(vm, api, thrown);
          thrown.consume(() => call(warn, thrown));
        }
        if (this.stopped) return this.runaway(vm, api);
        for (const reason of this.rejections.values()) reason.consume(() => call(warn, reason));
        this.rejections.clear();
        this.meter.startTurn();
      } while (call(turn));
      return undefined;
    } catch (error) {
      // The guest catches all that can be caught, which leaves the interruption and the lack of memory.
      if (error instanceof JSException) return this.runaway(vm, api, error.handle);
      if (this.stopped) return this.runaway(vm, api);
      // Deep data overflows the host's stack, or the engine's own, inside a built-in such as structuredClone.
      if (isStackOverflow(error) || engine.__stack_pointer.value < LEAST_STACK_ADDRESS)
        return { key: 'ensayo.recursion' };
      throw error;
    }
  }

  /** Whether the code has run out of steps or memory. Nothing that it reports afterwards counts. */
  get stopped(): boolean {
    return this.meter.exhausted || this.swallowed !== undefined;
  }

  private shareWork(): void {
    const { loops, meter } = this;
    if (!loops || loops.now === meter.work) return;
    loops.now = meter.work;
    loops.handle.vm.newNumber(loops.now).consume((now) => loops.handle.setProp('now', now));
  }

  private endlessLoopStack(vm: QuickJS, api: JSValueHandle): string | undefined {
    this.explaining = true;
    // Finding the loop needs a little memory, which may be what ran out.
    vm._getExports().qjs_set_memory_limit(0);
    const stack = vm.callFunction(api.getProp('endlessLoopStack'), vm.undefined);
    return stack.isUndefined ? undefined : stack.toString();
  }

  private runaway(vm: QuickJS, api: JSValueHandle, thrown?: JSValueHandle): Finding {
    const stack =
      this.endlessLoopStack(vm, api) ?? (this.swallowed ?? thrown)?.getProp('stack').toString() ?? '';
    if (!this.meter.exhausted)
      return { key: 'ensayo.memory', values: { megabytes: this.program.budget.memory }, stack };
    return this.repeats
      ? { key: 'ensayo.endless-repeat', stack }
      : this.outOfSteps(api, 'ensayo.endless-loop', stack);
  }

  /** `endlessKey` is the message for code that may never end. An endless recursion would have overflowed the stack first. */
  private outOfSteps(api: JSValueHandle, endlessKey: string, stack: string | undefined): Finding {
    const { learnerFolder, budget } = this.program;
    const counted = api.vm.callFunction(api.getProp('loopsAreCounted'), api.vm.undefined);
    const frames = (stack ?? '').split(`${learnerFolder}/`).length - 1;
    const ends = counted.isUndefined ? frames >= RECURSIVE_FRAMES : counted.toBoolean();
    return ends
      ? { key: 'ensayo.too-much-work', values: { steps: budget.steps }, stack }
      : { key: endlessKey, stack };
  }
}

function isUncatchable(value: JSValueHandle): boolean {
  return value.vm._getExports().qjs_is_uncatchable_error(value.ptr) !== 0;
}
