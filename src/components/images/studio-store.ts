import type { Files } from '../../core/json.js';
import type { PictureSource, WrittenPicture } from '../../core/pictures.js';
import { runSetupOf, play } from '../../core/replay.js';
import { explainIn } from '../../core/report.js';
import { Store } from '../platform/store.js';
import type { ExerciseStore } from '../state/exercise-store.js';
import { describePhoto, develop, type Developed } from './darkroom.js';
import { LIMITS } from './limits.js';
import { sourceNames } from './names.js';
import { say } from './strings.js';

export interface Print extends Developed {
  path: string;
  url: string;
}

export interface StudioState {
  phase: 'idle' | 'reading' | 'running' | 'drawing' | 'finished' | 'stopped';
  done: number;
  total: number;
  photos: File[];
  /** The code that made the prints. */
  files?: Files;
  prints: Print[];
  problems: string[];
}

const EMPTY: StudioState = { phase: 'idle', done: 0, total: 0, photos: [], prints: [], problems: [] };

/** A photo, and what the code is told of it. */
interface Reading {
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
export class StudioStore extends Store<StudioState> {
  private working: AbortController | undefined;

  constructor(private readonly workbench: ExerciseStore) {
    super(EMPTY);
  }

  async process(chosen: File[]): Promise<void> {
    if (chosen.length === 0) return;
    this.clear();
    if (chosen.length > LIMITS.pictures) return this.complain(this.say('tooMany'));
    const photos = chosen.filter(({ size }) => size <= LIMITS.megabytes * 1e6);
    for (const photo of chosen)
      if (!photos.includes(photo)) this.complain(this.say('tooHeavy', { name: photo.name }));
    if (photos.length === 0) return;

    const { signal } = (this.working = new AbortController());
    const { files } = this.workbench.state;
    this.update({ phase: 'reading', total: photos.length, photos, files });
    try {
      const readings = await this.read(photos, signal);
      await this.draw(await this.runSparingReadable(files, readings, signal), signal);
    } catch (error) {
      if (signal.aborted) return;
      this.complain(this.say('broke', { detail: String(error) }));
    }
    this.update({ phase: 'finished' });
  }

  stop(): void {
    this.working?.abort();
    this.update({ phase: 'stopped' });
  }

  clear(): void {
    this.working?.abort();
    for (const { url } of this.state.prints) URL.revokeObjectURL(url);
    this.update(EMPTY);
  }

  private async read(photos: File[], signal: AbortSignal): Promise<Reading[]> {
    const names = sourceNames(photos.map(({ name }) => name));
    const readings: Reading[] = [];
    for (const [index, photo] of photos.entries()) {
      const source = await describePhoto(photo, names[index] ?? '');
      signal.throwIfAborted();
      if (source.corrupt) this.complain(this.say('unreadable', { name: photo.name }));
      this.update({ done: readings.push({ photo, source }) });
    }
    return readings;
  }

  /** Code need not cope with a corrupt file to pass, so if one stops it, it runs again on the others. */
  private async runSparingReadable(
    files: Files,
    readings: Reading[],
    signal: AbortSignal,
  ): Promise<Written[]> {
    this.update({ phase: 'running' });
    const { written, failed } = await this.run(files, readings, signal);
    const readable = readings.filter(({ source }) => !source.corrupt);
    if (!failed || readable.length === 0 || readable.length === readings.length) return written;
    this.complain(this.say('withoutUnreadable'));
    return (await this.run(files, readable, signal)).written;
  }

  private async run(
    files: Files,
    readings: Reading[],
    signal: AbortSignal,
  ): Promise<{ written: Written[]; failed: boolean }> {
    const exercise = await this.workbench.loadExercise();
    const setup = runSetupOf(exercise, files);
    if (!setup) throw new Error('The exercise has no world.ts.');
    const pictures = readings.map(({ source }) => source);
    const playback = await play(await this.workbench.choice.runtime(), setup, { pictures }, { signal });
    signal.throwIfAborted();
    const { finding, pictures: made = [] } =
      'halted' in playback ? { finding: playback.halted } : playback.replay;
    if (finding) this.complain(explainIn(exercise, finding, this.workbench.view.lang).message);
    const written = made.map((picture) => ({ ...picture, photo: readings[picture.source]?.photo as File }));
    return { written, failed: finding !== undefined };
  }

  private async draw(written: Written[], signal: AbortSignal): Promise<void> {
    if (written.length > LIMITS.pictures) return this.complain(this.say('tooMany'));
    this.update({ phase: 'drawing', done: 0, total: written.length });
    for (const [index, picture] of written.entries()) {
      try {
        await this.print(picture, signal);
      } catch (error) {
        signal.throwIfAborted();
        this.complain(this.say('notMade', { name: picture.path, detail: String(error) }));
      }
      this.update({ done: index + 1 });
    }
  }

  private async print(picture: Written, signal: AbortSignal): Promise<void> {
    const { path, photo, edits } = picture;
    if (isTooLarge(picture)) return this.complain(this.say('tooLarge', { name: path }));
    const print = await develop(photo, edits);
    signal.throwIfAborted();
    const { blob, format } = print;
    // Safari answers a request for WebP with a PNG.
    if (edits.length > 0 && format && blob.type !== `image/${format}`)
      return this.complain(this.say('noEncoder', { format }));
    this.update({ prints: [...this.state.prints, { ...print, path, url: URL.createObjectURL(blob) }] });
  }

  private say(key: Parameters<typeof say>[1], values: Record<string, string> = {}): string {
    return say(this.workbench.view.lang, key, { ...LIMITS, ...values });
  }

  private complain(problem: string): void {
    this.update({ problems: [...new Set([...this.state.problems, problem])] });
  }
}
