import type { Exercise } from '../../core/exercise.js';
import type { Files } from '../../core/json.js';
import { EndpointError } from '../../real-model/endpoint.js';
import { type InjectedFailure, MOST_CALLS } from '../../real-model/protocol.js';
import { record, type Recorded } from '../../real-model/record.js';
import { readRecording, type Recording, RECORDING_BYTES } from '../../real-model/recording.js';
import { type CodeToPlay, replayRecording } from '../../real-model/replay.js';
import { runtime } from '../platform/runtime.js';
import { Store } from '../platform/store.js';
import type { ExerciseStore } from '../state/exercise-store.js';
import { settingsShelf } from '../storage/shelves.js';
import { DEFAULT_SETTINGS, endpointOf, originOf, type Settings } from './settings.js';
import { say } from './strings.js';

/** A run on show, and what it was played with. */
export interface Shown extends Recorded {
  exercise: Exercise;
  files: Files;
  injectedFailures: readonly InjectedFailure[];
  live: boolean;
}

export interface ModelState {
  settings: Settings;
  /** What is under way, in words. */
  busy?: string;
  shown?: Shown;
  /** The recording that the one on show replaced. It cost money, so the learner can go back to it. */
  other?: Recording;
  /** Why the learner's last request was refused. */
  refusal?: string;
  exception?: { error: unknown; retry(): void };
}

/** One exercise's runs against a real model. The key is in `settings`, which lives only in memory. */
export class ModelStore extends Store<ModelState> {
  private working: AbortController | undefined;
  /** Where the key in the form has been sent. */
  private keyOrigin: string | undefined;

  constructor(private readonly owner: ExerciseStore) {
    const { modelUrl: url = '', modelName: model = '' } = settingsShelf(owner.storage).read();
    super({ settings: { ...DEFAULT_SETTINGS, url, model, criterion: owner.view.modelCriteria?.[0] ?? '' } });
  }

  set(field: keyof Settings, value: string): void {
    const settings = { ...this.state.settings, [field]: value };
    // One server's key must not go to the next by oversight.
    if (this.keyOrigin !== undefined && originOf(settings.url) !== this.keyOrigin) settings.key = '';
    if (settings.key !== this.state.settings.key) this.keyOrigin = undefined;
    this.update({ settings });
  }

  /** The only method that contacts the model. With `rest`, it asks only for the replies that the shown run lacks. */
  ask(rest = false): Promise<void> {
    const { settings, shown } = this.state;
    const { id, lang } = this.owner.view;
    const fresh = {
      recording: { exercise: id, criterion: settings.criterion, seed: 1, exchanges: [] },
      injectedFailures: [],
    };
    const { recording, injectedFailures } = rest && shown ? shown : fresh;
    const maxCalls = Number(settings.maxCalls);
    if (!Number.isInteger(maxCalls) || maxCalls < 1 || maxCalls > MOST_CALLS)
      return this.refuse(say(lang, 'calls', { most: MOST_CALLS }));
    return this.perform(async (code, signal) => {
      const recorded = await record(code, recording, {
        ...{ maxCalls, injectedFailures, signal },
        endpoint: endpointOf(settings),
        onProgress: (counts) => {
          if (signal === this.working?.signal) this.update({ busy: say(lang, 'progress', counts) });
        },
      });
      this.keyOrigin = originOf(settings.url);
      if (recorded.recording.exchanges.slice(recording.exchanges.length).some((each) => 'reply' in each))
        this.remember(settings);
      return { ...recorded, injectedFailures, live: true };
    }, !rest);
  }

  /** Plays the code as it is now. */
  async replay(
    injectedFailures: readonly InjectedFailure[],
    recording = this.state.shown?.recording,
  ): Promise<void> {
    if (!recording) return;
    await this.perform(async (code, signal) => {
      const run = await replayRecording(code, recording, injectedFailures, signal);
      return { recording, run, injectedFailures, live: false };
    }, recording !== this.state.shown?.recording);
  }

  async open(file: File): Promise<void> {
    const { id, lang, modelCriteria = [] } = this.owner.view;
    if (file.size > RECORDING_BYTES)
      return this.refuse(say(lang, 'heavy', { megabytes: RECORDING_BYTES / 1e6 }));
    const read = readRecording(await file.text().catch(() => ''), id, modelCriteria);
    return 'problem' in read ? this.refuse(say(lang, read.problem, read)) : this.replay([], read.recording);
  }

  cancel(): void {
    this.working?.abort();
  }

  private async refuse(refusal: string): Promise<void> {
    this.update({ refusal });
  }

  /** Saves the address and the model's name. Call it only once a model has replied: until then these fields may hold anything, even a key. */
  private remember({ url, model }: Settings): void {
    const shelf = settingsShelf(this.owner.storage);
    shelf.write('modelUrl', url.trim());
    shelf.write('modelName', model.trim());
  }

  /** Always in the embedded runtime, whichever the learner chose for checks, since that one has no network. */
  private async perform(
    work: (code: CodeToPlay, signal: AbortSignal) => Promise<Omit<Shown, 'exercise' | 'files'>>,
    replaces: boolean,
  ): Promise<void> {
    if (this.working) return;
    const { signal } = (this.working = new AbortController());
    const { files } = this.owner.state;
    const { lang } = this.owner.view;
    const before = this.state.shown?.recording;
    this.update({ busy: say(lang, 'playing'), refusal: undefined, exception: undefined });
    try {
      const exercise = await this.owner.loadExercise();
      const shown = { ...(await work({ runtime, exercise, files }, signal)), exercise, files };
      this.update({ shown, ...(replaces && before?.exchanges.length && { other: before }) });
    } catch (error) {
      if (error instanceof EndpointError) this.update({ refusal: say(lang, error.problem) });
      else if (!signal.aborted)
        this.update({ exception: { error, retry: () => void this.perform(work, replaces) } });
    } finally {
      this.working = undefined;
      this.update({ busy: undefined });
    }
  }
}
