import type { Exercise } from '../core/exercise.js';
import type { Finding } from '../core/finding.js';
import type { Files, JsonObject } from '../core/json.js';
import { oversizeFinding } from '../core/program.js';
import { questionsOf } from '../core/questions/files.js';
import { runSetupOf, play, type RunSetup } from '../core/replay.js';
import type { LogLine, Runtime, RuntimeEvent } from '../core/runtime.js';
import type { Replay } from '../core/trace.js';
import { throughJson } from '../sim/values.js';
import guestSource from './guest-source.js';
import { type CallSummary, type InjectedFailure, type RecordedReplies, UNANSWERED } from './protocol.js';
import type { Recording, Setting } from './recording.js';
import { type Answer, keyOf } from './request.js';

/** Some code for an exercise that has a world, and a runtime that confines it. */
export interface CodeToPlay {
  runtime: Runtime;
  exercise: Exercise;
  files: Files;
}

/** A run that nothing judged, or why there is none. */
export type ModelRun = { log: LogLine[] } & ({ replay: Replay; summary: CallSummary } | { halted: Finding });

const [LAUNCHER, GUEST] = ['real-model-launcher.js', 'real-model-guest.js'];
/** Megabytes for the answers and the requests, over what the exercise allows. */
const MORE_MEMORY = 128;

function setupWithModel({ exercise, files }: CodeToPlay): RunSetup {
  const { program, world, readOnly } = runSetupOf(exercise, files) as RunSetup;
  const launcher = `import { World } from 'ensayo/sim';
import { perform } from './${GUEST}';
const play = async (scenario) => (await import(${JSON.stringify(`./${world}`)})).run(scenario);
export const run = (replies) => perform(World, play, replies);`;
  const budget = { ...program.budget, memory: program.budget.memory + MORE_MEMORY };
  const added = { [GUEST]: guestSource, [LAUNCHER]: launcher };
  return {
    program: { ...program, budget, files: { ...program.files, ...added } },
    world: LAUNCHER,
    readOnly,
  };
}

export function answersByKey(
  answers: readonly [key: string, answer: Answer | null][],
): RecordedReplies['answers'] {
  const byKey: RecordedReplies['answers'] = {};
  for (const [key, answer] of answers) {
    // Without whatever else its object holds, such as the request.
    const own = answer && {
      ms: answer.ms,
      tokens: answer.tokens,
      ...('reply' in answer ? { reply: answer.reply } : { error: answer.error }),
    };
    (byKey[key] ??= []).push(own);
  }
  return byKey;
}

/** Plays the run that a criterion shows when it holds, with the given answers in place of the script's. */
export async function playWith(
  code: CodeToPlay,
  { criterion, seed }: Omit<Setting, 'exercise'>,
  replies: Omit<RecordedReplies, 'scenario'>,
  signal?: AbortSignal,
): Promise<ModelRun> {
  const oversize = oversizeFinding(code.files);
  const log: LogLine[] = [];
  if (oversize) return { halted: oversize, log };
  const onEvent = (event: RuntimeEvent): unknown => event.type === 'log' && log.push(event.line);
  const whole = throughJson({ ...replies, scenario: { criterion, seed, crash: null } }) as JsonObject;
  const playback = await play(code.runtime, setupWithModel(code), whole, { signal, onEvent });
  if ('halted' in playback) return { ...playback, log };
  const { scenario, trace, finding } = playback.replay;
  const summary = scenario.summary as unknown as CallSummary;
  if (finding?.key !== UNANSWERED) return { replay: { scenario: {}, trace, finding }, summary, log };
  // The code is not stuck: it is the recording that ends here.
  const marks = trace.marks.filter(({ kind }) => kind !== 'stuck');
  const calls = trace.calls.map((call) => ({ ...call, late: false }));
  return { replay: { scenario: {}, trace: { ...trace, marks, calls } }, summary, log };
}

/**
 * Plays a recording, contacting nothing. It stops at the first request that the recording lacks, which is then in
 * `summary.wanted`.
 */
export function replayRecording(
  code: CodeToPlay,
  recording: Recording,
  injectedFailures: readonly InjectedFailure[] = [],
  signal?: AbortSignal,
): Promise<ModelRun> {
  const answers = answersByKey(recording.exchanges.map((exchange) => [keyOf(exchange.request), exchange]));
  return playWith(code, recording, { answers, reuse: true, lookAhead: 0, injectedFailures }, signal);
}

/**
 * Whether the sources have the words that a call to a model needs. This only saves playing an exercise that cannot have
 * one.
 */
function mayCallModel({ exercise: { grader, readOnly }, files }: CodeToPlay): boolean {
  const has = (texts: Files, words: RegExp): boolean => Object.values(texts).some((text) => words.test(text));
  return (
    has(grader.files, /createAgent|createToolModel|\bagent['"`]/) &&
    (has({ ...files, ...readOnly }, /\b(prompt|messages)\b/) ||
      has(grader.files, /createAgent|createToolModel|\b(prompt|messages)\b/))
  );
}

/** The criteria in whose run the solution makes a call that a real model can take. */
export async function modelCriteria(solution: CodeToPlay): Promise<string[]> {
  const { id, grader, dependencies, criteria, questions } = solution.exercise;
  // Code that needs real Node is not confined, and could read the key.
  if (grader.world === undefined || dependencies.node) return [];
  if (!mayCallModel(solution)) return [];
  const found: string[] = [];
  for (const { id: criterion } of criteria.filter((each) => questionsOf(questions, each.id).length === 0)) {
    const run = await replayRecording(solution, { exercise: id, criterion, seed: 1, exchanges: [] });
    if ('summary' in run && run.summary.wanted.length > 0) found.push(criterion);
  }
  return found;
}
