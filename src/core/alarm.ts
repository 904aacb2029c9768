import type { Runtime } from './runtime.js';

type Timed = Pick<Runtime, 'processorTime'>;

/** However busy the machine, the clock runs at least this fast, so that a stalled worker is still stopped. */
const SLOWEST_PACE = 0.1;
const SHORTEST_WAIT = 20;

/** Returns a function that gives the milliseconds elapsed, less those that the machine spent on other programs. */
export function stopwatch(runtime: Timed): () => number {
  const processorTime = (): number => runtime.processorTime?.() ?? Date.now();
  const [wallStart, processorStart] = [Date.now(), processorTime()];
  return () => {
    const wall = Date.now() - wallStart;
    return Math.max(wall * SLOWEST_PACE, Math.min(wall, processorTime() - processorStart));
  };
}

/** A timer that measures time with `stopwatch`. */
export class Alarm {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly runtime: Timed,
    private readonly onExpiry: () => void,
  ) {}

  set(milliseconds: number): void {
    this.clear();
    const elapsed = stopwatch(this.runtime);
    const wait = (): void => {
      const left = milliseconds - elapsed();
      if (left > 0) this.timer = setTimeout(wait, Math.max(SHORTEST_WAIT, left));
      else this.onExpiry();
    };
    wait();
  }

  clear(): void {
    clearTimeout(this.timer);
  }
}
