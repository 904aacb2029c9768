import type { Answers } from './questions/types.js';
import type { Exercise } from './exercise.js';
import { faultFinding, type Finding, innermost, type Message } from './finding.js';
import type { Files, JsonObject } from './json.js';
import { exerciseProgram, locate } from './program.js';
import type { Program, Runtime, RuntimeEvent } from './runtime.js';
import { watch } from './supervise.js';
import type { Replay, Trace } from './trace.js';

/** Some code, and the world to run it in. */
export interface RunSetup {
  program: Program;
  /** The path of `world.ts`. */
  world: string;
  /** Files of the learner's folder in which no call is located. */
  readOnly: Files;
}

/** A run, or why there is none: the code ran away, or the world broke. */
export type Playback = { replay: Replay } | { halted: Finding };

export interface PlayOptions {
  /** Aborting stops the run, which rejects with the signal's reason. */
  signal?: AbortSignal;
  onEvent?: (event: RuntimeEvent) => void;
}

/** What it takes to play again the run on which a criterion was judged. */
export interface JudgedRun {
  criterion: string;
  seed: number;
  /** Absent if the criterion passed. */
  finding?: Finding;
  /** The answers to its questions, if it has any. */
  answers?: Answers;
}

/** These kill the sandbox, and the trace with it, so running the code again would only waste as much time. */
const RUNAWAYS = [
  'ensayo.endless-loop',
  'ensayo.endless-repeat',
  'ensayo.too-much-work',
  'ensayo.endless-promises',
  'ensayo.memory',
  'ensayo.watchdog',
  'ensayo.dom.render-loop',
];

/** The setup for playing a submission in its exercise's world, if there is one. */
export function runSetupOf(exercise: Exercise, submission: Files): RunSetup | undefined {
  const { world } = exercise.grader;
  if (world === undefined) return undefined;
  return { program: exerciseProgram(exercise, submission), world, readOnly: exercise.readOnly };
}

function withLocations({ stacks = [], ...trace }: Trace, { program, readOnly }: RunSetup): Trace {
  const locations = stacks.map((stack) => locate(stack, program.learnerFolder, readOnly));
  const calls = trace.calls.map(({ stack, ...call }) => {
    const location = stack === undefined ? undefined : locations[stack];
    return location ? { ...call, location } : call;
  });
  return { ...trace, calls };
}

/** Plays one scenario, and finds the learner's line behind each call. */
export async function play(
  runtime: Runtime,
  setup: RunSetup,
  scenario: JsonObject,
  { signal, onEvent }: PlayOptions = {},
): Promise<Playback> {
  const { program, world } = setup;
  // A traced run is several times slower than a checked one, so it gets the time of a whole check.
  const allowance = (): number => program.budget.seconds * 1000;
  const detail = `run() in ${world} must return { scenario, trace }, from a World made with traced: true.`;
  let playback: Playback = { halted: faultFinding(detail) };
  for await (const event of watch(runtime, { kind: 'run', program, world, scenario }, allowance, signal)) {
    onEvent?.(event);
    if (event.type === 'halted') playback = { halted: event.finding };
    if (event.type === 'replay' && event.replay?.trace) {
      playback = { replay: { ...event.replay, trace: withLocations(event.replay.trace, setup) } };
    }
  }
  return playback;
}

/** Whether two findings name the same known mistake or, if neither names one, have the same key and line. */
function isSameFault(one: Finding, other: Finding, { program, readOnly }: RunSetup): boolean {
  if (one.mistake !== undefined || other.mistake !== undefined) return one.mistake === other.mistake;
  const line = ({ stack = '' }: Finding): string =>
    JSON.stringify(locate(stack, program.learnerFolder, readOnly) ?? null);
  return innermost(one).key === innermost(other).key && line(one) === line(other);
}

/** Plays the run on which a criterion was judged, at its full size. */
export async function playInFull(
  runtime: Runtime,
  setup: RunSetup,
  { criterion, seed, finding, answers }: JudgedRun,
  signal?: AbortSignal,
): Promise<Playback> {
  if (finding && RUNAWAYS.includes(innermost(finding).key)) return { halted: finding };
  if (finding?.hidden) return playHidden(runtime, setup, finding, signal);
  return play(runtime, setup, finding?.scenario ?? { criterion, seed, answers }, { signal });
}

/** The world may know only the visible scenarios, so a run stands for a hidden failure only if it fails in the same words. */
async function playHidden(
  runtime: Runtime,
  setup: RunSetup,
  finding: Finding,
  signal?: AbortSignal,
): Promise<Playback> {
  const words = ({ key, values }: Message): string => JSON.stringify([key, values]);
  const playback = finding.scenario && (await play(runtime, setup, finding.scenario, { signal }));
  const shown = playback && 'replay' in playback && playback.replay.finding;
  return shown && words(shown) === words(finding) ? playback : { halted: finding };
}

/** Plays the run behind a verdict: for a failure, the smallest one found that shows the same fault. */
export async function playSmallest(
  runtime: Runtime,
  setup: RunSetup,
  run: JudgedRun,
  signal?: AbortSignal,
): Promise<Playback> {
  const { finding } = run;
  for (const scenario of finding?.smaller ?? []) {
    const smaller = await play(runtime, setup, scenario, { signal });
    // Code that is written for the full size may run away on another.
    if ('halted' in smaller) break;
    if (finding && smaller.replay.finding && isSameFault(finding, smaller.replay.finding, setup))
      return smaller;
  }
  return playInFull(runtime, setup, run, signal);
}
