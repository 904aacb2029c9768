/** One execution of a loop of the learner's. Times are readings of `RunningLoops.now`. */
interface RunningLoop {
  /** `path:line`. */
  place: string;
  /** The loop counts towards a bound, so it is expected to end. */
  counted: boolean;
  entered: number;
  lastTurn: number;
}

export interface RunningLoops {
  /** The work done so far, in tens of thousands of steps. The sandbox's host keeps it. */
  now: number;
  lastId: number;
  byId: Record<number, RunningLoop>;
}

/** A loop that has run for less than this is not why the code was stopped. */
const LEAST_SPAN = 5;

/** The embedded runtime compiles a learner's loops so that they keep this. In the others it stays empty. */
export const runningLoops: RunningLoops = { now: 0, lastId: 0, byId: {} };

/**
 * A stack whose one frame is the loop that does not end: of those that are still turning, the one that has turned longest.
 * A loop around it has stopped turning, and a loop inside it keeps starting afresh.
 */
export function endlessLoopStack(): string | undefined {
  let longest = { span: LEAST_SPAN - 1, stack: undefined as string | undefined };
  for (const { place, entered, lastTurn } of Object.values(runningLoops.byId)) {
    const span = lastTurn - entered;
    const stillTurns = runningLoops.now - lastTurn <= span / 2;
    if (stillTurns && span > longest.span) longest = { span, stack: `at ${place}` };
  }
  return longest.stack;
}

/**
 * Whether all the long-running loops are `counted`. Undefined if no loop is doing the work: one that is paused at an
 * `await`, or in one long call, says nothing of what runs meanwhile.
 */
export function loopsAreCounted(): boolean | undefined {
  const long = Object.values(runningLoops.byId).filter(
    ({ entered }) => runningLoops.now - entered >= LEAST_SPAN,
  );
  if (long.some(({ counted }) => !counted)) return false;
  return endlessLoopStack() === undefined ? undefined : true;
}
