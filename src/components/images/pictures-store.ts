import type { Files } from '../../core/json.js';
import type { PictureSource, WrittenPicture } from '../../core/pictures.js';
import { runSetupOf, play } from '../../core/replay.js';
import { explainIn } from '../../core/report.js';
import { Store } from '../platform/store.js';
import type { ExerciseStore } from '../state/exercise-store.js';
import { describePhoto, applyEdits, type EditedPhoto } from './pixels.js';
import { LIMITS } from './limits.js';
import { sourceNames } from './names.js';
import { say } from './strings.js';

export interface OutputPicture extends EditedPhoto {
  path: string;
  url: string;
}

export interface PicturesState {
  phase: 'idle' | 'reading' | 'running' | 'drawing' | 'finished' | 'stopped';
  done: number;
  total: number;
  photos: File[];
  /** The code that made the outputs. */
  files?: Files;
  outputs: OutputPicture[];
  problems: string[];
}

const EMPTY: PicturesState = { phase: 'idle', done: 0, total: 0, photos: [], outputs: [], problems: [] };

/** A photo, and the description of it that the code gets. */
interface Input {
  photo: File;
  source: PictureSource;
}

interface Written extends WrittenPicture {
  photo: File;
}

function isTooLarge({ edits }: WrittenPicture): boolean {
  const sides = edits.flatMap((edit) => (edit.kind === 'resize' ? [edit.width, edit.height] : []));
  return edits.length > LIMITS.edits || sides.some((side) => side > LIMITS.side);
}

/** Runs the workbench's code on photos, and makes the pictures that it writes. One photo is decoded at a time. */
export class PicturesStore extends Store<PicturesState> {
  private working: AbortController | undefined;

  constructor(private readonly workbench: ExerciseStore) {
    super(EMPTY);
  }

  async process(chosen: File[]): Promise<void> {
    if (chosen.length === 0) return;
    this.clear();
    if (chosen.length > LIMITS.pictures) return this.addProblem(this.say('tooMany'));
    const photos = chosen.filter(({ size }) => size <= LIMITS.megabytes * 1e6);
    for (const photo of chosen)
      if (!photos.includes(photo)) this.addProblem(this.say('tooHeavy', { name: photo.name }));
    if (photos.length === 0) return;

    const { signal } = (this.working = new AbortController());
    const { files } = this.workbench.state;
    this.update({ phase: 'reading', total: photos.length, photos, files });
    try {
      const inputs = await this.read(photos, signal);
      await this.draw(await this.runWithFallback(files, inputs, signal), signal);
    } catch (error) {
      if (signal.aborted) return;
      this.addProblem(this.say('broke', { detail: String(error) }));
    }
    this.update({ phase: 'finished' });
  }

  stop(): void {
    this.working?.abort();
    this.update({ phase: 'stopped' });
  }

  clear(): void {
    this.working?.abort();
    for (const { url } of this.state.outputs) URL.revokeObjectURL(url);
    this.update(EMPTY);
  }

  private async read(photos: File[], signal: AbortSignal): Promise<Input[]> {
    const names = sourceNames(photos.map(({ name }) => name));
    const inputs: Input[] = [];
    for (const [index, photo] of photos.entries()) {
      const source = await describePhoto(photo, names[index] ?? '');
      signal.throwIfAborted();
      if (source.corrupt) this.addProblem(this.say('unreadable', { name: photo.name }));
      this.update({ done: inputs.push({ photo, source }) });
    }
    return inputs;
  }

  /** Code need not cope with a corrupt file to pass, so if one stops it, it runs again on the others. */
  private async runWithFallback(files: Files, inputs: Input[], signal: AbortSignal): Promise<Written[]> {
    this.update({ phase: 'running' });
    const { written, failed } = await this.run(files, inputs, signal);
    const readable = inputs.filter(({ source }) => !source.corrupt);
    if (!failed || readable.length === 0 || readable.length === inputs.length) return written;
    this.addProblem(this.say('withoutUnreadable'));
    return (await this.run(files, readable, signal)).written;
  }

  private async run(
    files: Files,
    inputs: Input[],
    signal: AbortSignal,
  ): Promise<{ written: Written[]; failed: boolean }> {
    const exercise = await this.workbench.loadExercise();
    const setup = runSetupOf(exercise, files);
    if (!setup) throw new Error('The exercise has no world.ts.');
    const pictures = inputs.map(({ source }) => source);
    const playback = await play(await this.workbench.choice.runtime(), setup, { pictures }, { signal });
    signal.throwIfAborted();
    const { finding, pictures: made = [] } =
      'halted' in playback ? { finding: playback.halted } : playback.replay;
    if (finding) this.addProblem(explainIn(exercise, finding, this.workbench.view.lang).message);
    const written = made.map((picture) => ({ ...picture, photo: inputs[picture.source]?.photo as File }));
    return { written, failed: finding !== undefined };
  }

  private async draw(written: Written[], signal: AbortSignal): Promise<void> {
    if (written.length > LIMITS.pictures) return this.addProblem(this.say('tooMany'));
    this.update({ phase: 'drawing', done: 0, total: written.length });
    for (const [index, picture] of written.entries()) {
      try {
        await this.drawOne(picture, signal);
      } catch (error) {
        signal.throwIfAborted();
        this.addProblem(this.say('notMade', { name: picture.path, detail: String(error) }));
      }
      this.update({ done: index + 1 });
    }
  }

  private async drawOne(picture: Written, signal: AbortSignal): Promise<void> {
    const { path, photo, edits } = picture;
    if (isTooLarge(picture)) return this.addProblem(this.say('tooLarge', { name: path }));
    const edited = await applyEdits(photo, edits);
    signal.throwIfAborted();
    const { blob, format } = edited;
    // Safari answers a request for WebP with a PNG.
    if (edits.length > 0 && format && blob.type !== `image/${format}`)
      return this.addProblem(this.say('noEncoder', { format }));
    this.update({ outputs: [...this.state.outputs, { ...edited, path, url: URL.createObjectURL(blob) }] });
  }

  private say(key: Parameters<typeof say>[1], values: Record<string, string> = {}): string {
    return say(this.workbench.view.lang, key, { ...LIMITS, ...values });
  }

  private addProblem(problem: string): void {
    this.update({ problems: [...new Set([...this.state.problems, problem])] });
  }
}
