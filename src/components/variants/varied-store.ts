import type { Exercise } from '../../core/exercise.js';
import { VARIANT_FILE } from '../../core/questions/files.js';
import { type RecordedVariant, recordedVariant, variantFor, writeChoice } from '../../core/variants.js';
import { ExerciseStore } from '../state/exercise-store.js';
import type { ExerciseView, VariantView } from '../state/view.js';
import { learnerShelf } from '../storage/shelves.js';
import type { WorkStorage } from '../storage/work-storage.js';

/** An exercise that varies by student. Its files name the variant, so the view follows a restore, an import or another tab. */
export class VariedStore extends ExerciseStore {
  seen: RecordedVariant<VariantView> = { problem: 'missing' };
  private readonly loaded = new Map<string, Exercise>();

  constructor(
    private readonly common: ExerciseView,
    storage?: WorkStorage,
  ) {
    super(common, storage);
    // Before any other listener, so that none sees new files with the old view.
    this.subscribe(() => this.follow());
  }

  get variants(): VariantView[] {
    return this.common.variants ?? [];
  }

  /** The id that was typed here or, failing that, in another exercise. */
  get knownId(): string {
    return this.seen.student ?? learnerShelf(this.storage).read().id ?? '';
  }

  /** Records the student's variant, and leaves the work. If the variant changes, the work is first kept as a version. */
  choose(student: string): void {
    const { id: exercise, course, forAuthor } = this.view;
    const named = forAuthor ? this.variants.find(({ name }) => name === student) : undefined;
    const variant = named ?? variantFor(this.variants, { course: course.id, exercise }, student);
    if (this.state.trying) this.try();
    if (this.seen.problem !== 'missing' && variant !== this.seen.variant)
      void this.history.keep(this.state.files, { reason: 'variant' });
    learnerShelf(this.storage).write('id', student);
    this.setFile(VARIANT_FILE, writeChoice(student, variant));
  }

  override async check(): Promise<void> {
    if (this.seen.variant) await super.check();
    else this.showPane('task', 'student-id');
  }

  override async loadExercise(): Promise<Exercise> {
    const { file } = this.view;
    const exercise = this.loaded.get(file) ?? (await this.fetch<Exercise>('exercises'));
    this.loaded.set(file, exercise);
    return exercise;
  }

  private follow(): void {
    const { files, trying } = this.state;
    // An author's known answer is tried on the variant that is open.
    if (trying) return;
    const before = this.seen.variant;
    this.seen = recordedVariant(files, this.variants);
    if (this.seen.variant !== before) {
      this.view = { ...this.common, ...this.seen.variant?.view };
      this.stop();
    }
    // A verdict on another task would mislead.
    const { checked } = this.state;
    if (
      checked &&
      (!this.seen.variant || recordedVariant(checked.files, this.variants).variant !== this.seen.variant)
    )
      this.update({ checked: undefined, stale: false, log: [] });
  }
}
