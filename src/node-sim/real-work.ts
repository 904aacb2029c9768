/**
 * How long the virtual clock waits for a piece of real work.
 * - `finite` work, such as reading a file, ends by itself, so the clock waits to its end.
 * - `open` work, such as a request, may never end. The clock waits a second, and then runs no faster than real time,
 *   so that the code's own timeout can still fire.
 * - `quiet` work shows no sign of needing real time, and is probably waiting for the simulated code. It gets a moment.
 * - `turn` work is a real `setImmediate`. Code may poll with those, so the clock moves after some turns.
 */
export type WorkKind = 'finite' | 'open' | 'quiet' | 'turn';

export interface Work {
  /** Its name, for the message of a run that gives up on it. */
  what: string;
  /** `idle` work needs no time now, but may again. `done` work is forgotten. */
  state(): WorkKind | 'idle' | 'done';
}

export type Pace = 'move' | 'next-turn' | 'wait' | { gaveUpOn: string };

const WAITS = { open: 1000, quiet: 50, turns: 100 };
/** Not all real work can be seen, so a deadlock is declared only after this long, or longer if a reply might come. */
const GRACE = { plain: 150, mayReply: 1000 };

const realNow = performance.now.bind(performance);

/** The real work that a world's code has started. Times here are real milliseconds. */
export class RealWork {
  /** The longest that the clock stands still. */
  limit = 30_000;
  private readonly started = new Map<Work, { real: number; virtual: number } | undefined>();
  private stoppedAt: number | undefined;
  private busyAt = 0;
  private turns = 0;

  add(work: Work): void {
    this.started.set(work, undefined);
  }

  delete(work: Work): void {
    this.started.delete(work);
  }

  addPromise(what: string, promise: PromiseLike<unknown>, state: Work['state'] = () => 'finite'): void {
    const work = { what, state };
    const done = (): void => this.delete(work);
    this.add(work);
    promise.then(done, done);
  }

  /** Whether the clock may move from `now` to its `next` scheduled action. With none, moving ends the run. */
  pace(now: number, next: number | undefined, phase: 'loading' | 'running' | 'ended'): Pace {
    const pace = this.decide(now, next, phase);
    if (pace === 'move') [this.stoppedAt, this.turns] = [undefined, 0];
    return pace;
  }

  private decide(now: number, next: number | undefined, phase: 'loading' | 'running' | 'ended'): Pace {
    if (this.started.size === 0 && next !== undefined) return 'move';
    const real = realNow();
    if (this.stoppedAt === undefined) this.stoppedAt = this.busyAt = real;
    const nothingScheduled = next === undefined && phase !== 'ended';
    const holding = new Map<WorkKind, Work>();
    let mayReply = false;
    for (const [work, seen] of this.started) {
      const state = work.state();
      if (state === 'done') this.started.delete(work);
      else mayReply = true;
      if (state === 'done' || state === 'idle') continue;
      const since = seen ?? { real, virtual: now };
      this.started.set(work, since);
      const waited = real - since.real;
      const holds = {
        finite: true,
        open:
          nothingScheduled ||
          waited < Math.min(this.limit, Math.max(WAITS.open, (next ?? 0) - since.virtual)),
        quiet: waited < WAITS.quiet,
        turn: nothingScheduled || this.turns < WAITS.turns,
      };
      if (holds[state]) holding.set(state, work);
    }

    const overdue = real - this.stoppedAt > this.limit;
    const [first] = holding.values();
    if (first) {
      this.busyAt = real;
      const blocker = holding.get('finite') ?? (nothingScheduled ? first : undefined);
      if (overdue) return blocker && phase !== 'ended' ? { gaveUpOn: blocker.what } : 'move';
      if (!holding.has('turn')) return 'wait';
      this.turns++;
      return 'next-turn';
    }
    if (!nothingScheduled) return 'move';
    if (phase === 'loading') return overdue ? { gaveUpOn: 'load()' } : 'wait';
    return real - this.busyAt < GRACE[mayReply ? 'mayReply' : 'plain'] ? 'wait' : 'move';
  }
}
