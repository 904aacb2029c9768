import { setImmediate, setTimeout } from 'node:timers';
import { type Entry, Execution, type RunContext } from '../sim/execution.js';
import { dropGlobalsOf, noteRunning } from './added-globals.js';
import type { NodeCalls } from './calls.js';
import type { NodeClock } from './clock.js';
import { shareGlobals } from './globals.js';
import { currentContext, CodeContext, runIn } from './code-context.js';
import { drivers } from './resources.js';

const [nextTurn, realTimeout] = [setImmediate, setTimeout];

/** Runs each life in a `CodeContext` of its own, and moves the clock only when no real work is under way. */
export class NodeExecution<Loaded, Value, Observed> extends Execution<Loaded, Value, Observed> {
  private readonly clock: NodeClock;
  private life: CodeContext | undefined;

  constructor(entry: Entry<Loaded, Value, Observed>, context: RunContext) {
    super(entry, context);
    this.clock = context.clock as NodeClock;
    this.enter = () => this.begin();
    const move = this.turn;
    this.turn = () => this.moveWhenFree(move);
    drivers.add(this.turn);
  }

  override async play(): Promise<void> {
    const outer = currentContext();
    const unshare = shareGlobals();
    const played = runIn(undefined, () => super.play());
    // An outer world treats this run as real work, except while the run waits for one of the outer world's calls.
    const calls = this.context.calls as NodeCalls;
    outer?.clock.work.addPromise('World.run', played, () =>
      calls.callsToOtherWorlds > 0 ? 'idle' : 'finite',
    );
    noteRunning(outer);
    await played;
    this.clock.stop();
    unshare();
  }

  protected override startProcess(): Promise<void> {
    const { random, calls } = this.context;
    const life = new CodeContext('life', this.clock, {
      random,
      fire: this.fire,
      onSchedule: this.onSchedule,
    });
    life.endWithError = (error) => {
      if (this.ending) return false;
      this.fire(() => {
        throw error;
      });
      return true;
    };
    this.life = life;
    (calls as NodeCalls).fire = this.fire;
    noteRunning(life);
    return runIn(life, () => super.startProcess());
  }

  /** The context between a crash and its restart, when the world goes on with no process. */
  private contextWhileDown(): CodeContext {
    return new CodeContext('service', this.clock, (this.life as CodeContext).hooks);
  }

  private begin(): () => string | undefined {
    const life = this.life as CodeContext;
    return () => {
      if (!this.ending) {
        life.crashed = true;
        runIn(undefined, () => life.onCrash.forEach((end) => end()));
      }
      return dropGlobalsOf(life);
    };
  }

  private moveWhenFree(move: () => void): void {
    const { clock, ending } = this;
    const phase = ending ? 'ended' : this.loading ? 'loading' : 'running';
    const over = ending && (!this.context.lingers || ending.status === 'stuck');
    const next = this.isOnlyLoading() ? undefined : clock.next;
    const pace = over ? 'move' : clock.work.pace(clock.now, next, phase);
    if (pace === 'next-turn') return void nextTurn(this.turn);
    if (pace === 'wait') return void runIn(undefined, () => realTimeout(this.turn, 1));
    if (pace !== 'move') {
      const values = { what: pace.gaveUpOn, milliseconds: clock.work.limit };
      this.giveUp({ key: 'ensayo.real-work', values });
    }
    // Effects and events see the world's time, as the code does.
    const context = this.life?.crashed ? this.contextWhileDown() : this.life;
    noteRunning(context);
    runIn(context, move);
  }
}
