import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { notesOn } from '../../components/real-model/notes.js';
import { say as sayOfModel } from '../../components/real-model/strings.js';
import { localize } from '../../core/text.js';
import { loadExercise, readSolution } from '../../course/exercises.js';
import {
  type CheckedEndpoint,
  checkEndpoint,
  type Endpoint,
  EndpointError,
} from '../../real-model/endpoint.js';
import { record, type Recorded } from '../../real-model/record.js';
import { writeRecording } from '../../real-model/recording.js';
import { modelCriteria, type CodeToPlay, replayRecording } from '../../real-model/replay.js';
import { createNodeRuntime } from '../../runtimes/embedded/node.js';
import { readHandedIn } from '../exported-work.js';
import { courseOrBundled } from '../find-course.js';
import { loadAsSeen } from '../handed-variant.js';
import { UsageError } from '../usage-error.js';
import { KEY_VARIABLE } from './declare.js';
import { openRecording, readInjectedFailures, requireWritable } from './inputs.js';
import { runPage, runText } from './output.js';
import { say } from './wording.js';

interface ReplayFlags {
  course?: string;
  lang: string;
  fault?: string[];
  crash?: string[];
  html?: string;
}

interface ModelFlags extends ReplayFlags, Pick<Endpoint, 'url' | 'model' | 'reasoningEffort'> {
  save?: string;
  from?: string;
  criterion?: string;
  seed: number;
  maxCalls: number;
  maxTokens: number;
  /** Seconds. */
  timeout: number;
}

/** Only the embedded runtime is used: it has no network and no environment, so the code cannot reach the key. */
async function withCode(
  id: string,
  target: string,
  { course: folder, lang, html }: ReplayFlags,
  work: (code: CodeToPlay, criteria: string[]) => Promise<number>,
): Promise<number> {
  if (html !== undefined) await requireWritable('--html', html, /\.html?$/i.test(html), lang);
  const course = courseOrBundled(folder, lang);
  const runtime = createNodeRuntime();
  try {
    const refuse = (why: 'needsNode' | 'noModel'): never => {
      throw new UsageError(say(lang, why, { id }));
    };
    const load = (variant?: string): ReturnType<typeof loadExercise> =>
      loadExercise(course, id, {
        variant,
        runtime: ({ dependencies }) => (dependencies.node ? refuse('needsNode') : runtime),
      });
    const exercise = await loadAsSeen(load, target, course, lang);
    if (exercise.dependencies.node) refuse('needsNode');
    const files = await readHandedIn(target, course, exercise, lang);
    const criteria = await modelCriteria({ runtime, exercise, files: await readSolution(course, exercise) });
    return criteria.length > 0 ? await work({ runtime, exercise, files }, criteria) : refuse('noModel');
  } finally {
    runtime.dispose();
  }
}

/** Prints the run, and gives the exit code. */
async function show(
  { exercise }: CodeToPlay,
  recorded: Recorded,
  { lang, html }: ReplayFlags,
): Promise<number> {
  const { recording, run, stop } = recorded;
  const heading = say(lang, 'scenario', { criterion: recording.criterion, seed: recording.seed });
  const notes = notesOn(recorded, exercise, lang);
  console.log(runText(heading, run, notes, lang));
  if (html !== undefined)
    await writeFileAtomic(html, runPage(localize(exercise.title, lang), heading, run, notes, lang));
  if (!run || stop?.why === 'failure') return 2;
  if ('halted' in run) return run.halted.key === 'ensayo.fault' ? 2 : 1;
  if (run.summary.wanted.length > 0) return 1;
  if (run.summary.unmet.length > 0) return 2;
  return run.replay.finding ? 1 : 0;
}

function endpointOf({ url, model, reasoningEffort, maxTokens, timeout, lang }: ModelFlags): CheckedEndpoint {
  try {
    return checkEndpoint({
      url,
      model,
      reasoningEffort,
      maxTokens,
      timeout: timeout * 1000,
      key: process.env[KEY_VARIABLE],
    });
  } catch (error) {
    throw error instanceof EndpointError ? new UsageError(sayOfModel(lang, error.problem)) : error;
  }
}

export async function modelCommand(id: string, target: string, flags: ModelFlags): Promise<number> {
  const { lang, save, from, seed, maxCalls } = flags;
  const [endpoint, injectedFailures] = [endpointOf(flags), readInjectedFailures(flags)];
  // A recording was paid for, so it is replaced only by one that adds to it.
  if (save !== undefined)
    await requireWritable(
      '--save',
      save,
      from !== undefined && path.resolve(from) === path.resolve(save),
      lang,
    );
  return withCode(id, target, flags, async (code, criteria) => {
    const { criterion = criteria[0]! } = flags;
    if (!criteria.includes(criterion))
      throw new UsageError(say(lang, 'noSuchCriterion', { id: criterion, ids: criteria.join(', ') }));
    const start =
      from === undefined
        ? { exercise: id, criterion, seed, exchanges: [] }
        : await openRecording(from, id, criteria, lang);

    const key = say(lang, endpoint.key ? 'withKey' : 'withoutKey', { name: KEY_VARIABLE });
    console.error(say(lang, 'asking', { calls: maxCalls, url: endpoint.url, key }));
    const cancelling = new AbortController();
    const cancel = (): void => cancelling.abort();
    // Not `once`: under npm one Ctrl+C arrives twice, and the second would lose the recording.
    process.on('SIGINT', cancel);
    const progress = (text: string): unknown =>
      process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
    const recorded = await record(code, start, {
      ...{ endpoint, maxCalls, injectedFailures },
      signal: cancelling.signal,
      onProgress: (counts) => progress(sayOfModel(lang, 'progress', counts)),
    }).finally(() => process.off('SIGINT', cancel));
    progress('');

    const count = recorded.recording.exchanges.length;
    const saves = save !== undefined && count > 0;
    if (saves) writeFileAtomic.sync(save, writeRecording(recorded.recording));
    const exitCode = await show(code, recorded, flags);
    if (saves) console.log(say(lang, 'saved', { count, path: save }));
    return exitCode;
  });
}

export async function replayCommand(
  id: string,
  target: string,
  file: string,
  flags: ReplayFlags,
): Promise<number> {
  const { lang } = flags;
  const injectedFailures = readInjectedFailures(flags);
  return withCode(id, target, flags, async (code, criteria) => {
    const recording = await openRecording(file, id, criteria, lang);
    const run = await replayRecording(code, recording, injectedFailures);
    const exitCode = await show(code, { recording, run }, flags);
    if ('summary' in run && run.summary.wanted.length > 0) console.log(say(lang, 'askRest', { path: file }));
    return exitCode;
  });
}
