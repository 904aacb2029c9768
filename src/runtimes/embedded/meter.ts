import type { Program } from '../../core/runtime.js';

/** QuickJS asks whether to stop once in this many calls and loop turns. */
const STEPS_PER_POLL = 10_000;
/** A promise job, and a turn of the event loop, take about as long as this many steps. */
const STEPS_PER_JOB = 25;
const STEPS_PER_TURN = 50;
/** One test, or one run in a world, may use this many times the steps allowed without a wait. */
const STRETCHES_PER_RUN = 4;
/** A DOM and its libraries are code in the sandbox too, and one query by role may take millions of steps. */
const WITH_A_DOM = 3;

/** Counts work rather than time, so that a runaway is stopped at the same point on every machine. */
export class Meter {
  /** Once true it stays true: a promise can swallow the interruption, and that must not save the code. */
  exhausted = false;
  /** Steps of every kind since the job began. */
  private steps = 0;
  private readonly limit: number;
  private stepsThisTurn = 0;
  private jobsThisTurn = 0;
  private stepsThisRun = 0;
  private peak = 0;
  /** Polls since the code last waited for anything, a promise included. */
  pollsInOneGo = 0;

  constructor({ budget, dependencies }: Program) {
    this.limit = budget.steps * 1_000_000 * (dependencies.dom ? WITH_A_DOM : 1);
  }

  /** The work done so far, in tens of thousands of steps. */
  get work(): number {
    return Math.floor(this.steps / STEPS_PER_POLL);
  }

  /** The smallest budget, in millions of steps, that would have allowed the work so far. */
  get needed(): number {
    return this.peak / 1_000_000;
  }

  /** A test is not charged for those before it, although nothing was waited for between them. */
  startRun(): void {
    this.stepsThisRun = this.stepsThisTurn = this.jobsThisTurn = 0;
  }

  startTurn(): void {
    this.stepsThisTurn = this.jobsThisTurn = this.pollsInOneGo = 0;
    this.steps += STEPS_PER_TURN;
    this.stepsThisRun += STEPS_PER_TURN;
  }

  /** True if the code must stop. */
  poll(): boolean {
    this.steps += STEPS_PER_POLL;
    this.stepsThisTurn += STEPS_PER_POLL;
    this.stepsThisRun += STEPS_PER_POLL;
    this.pollsInOneGo++;
    this.peak = Math.max(this.peak, this.stepsThisTurn, this.stepsThisRun / STRETCHES_PER_RUN);
    this.exhausted ||= this.peak > this.limit;
    return this.exhausted;
  }

  /** True if the code must stop. */
  countJob(): boolean {
    this.steps += STEPS_PER_JOB;
    this.pollsInOneGo = 0;
    this.peak = Math.max(this.peak, ++this.jobsThisTurn * STEPS_PER_JOB);
    return this.peak > this.limit;
  }
}
