import type { SavedWork, Version } from '../../core/work-file.js';
import { hashText } from '../../core/hash-text.js';
import type { CoursePlace } from '../platform/course-place.js';
import { Store } from '../platform/store.js';
import { exportWork, savedWorkOf } from '../storage/export.js';
import { openExercises } from '../storage/open-exercises.js';
import { openStorage } from '../storage/open-storage.js';
import { sameFiles } from '../storage/saved-files.js';
import { isPassing, type Standing, standingOf } from '../storage/versions.js';
import type { Shelf, WorkStorage } from '../storage/work-storage.js';
import type { AssignmentView } from './view.js';

const PAUSE_MILLISECONDS = 200;
const TICK_MILLISECONDS = 20_000;

/** A learner's work on some assignments, as it changes in this page and in others. */
export class Progress extends Store<{ now: number; versions: Record<string, Version[]> }> {
  readonly storage: WorkStorage;
  private pause?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly course: CoursePlace,
    private readonly assignments: AssignmentView[],
  ) {
    super({ now: Date.now(), versions: {} });
    this.storage = openStorage(course);
  }

  connect(): void {
    const soon = (): void => {
      clearTimeout(this.pause);
      this.pause = setTimeout(() => void this.refresh(), PAUSE_MILLISECONDS);
    };
    this.storage.watch(soon);
    openExercises.subscribe(soon);
    setInterval(() => this.update({ now: Date.now() }), TICK_MILLISECONDS);
    void this.refresh();
  }

  /** Prefers the work of an exercise that is open in the page, since the storage may have refused it. */
  workOn(id: string): SavedWork {
    return (
      openExercises.state[id]?.() ?? { ...savedWorkOf(this.storage, id), versions: this.state.versions[id] }
    );
  }

  /** An exercise's standing, with the check of exactly its current files if there was one. */
  stateOf(id: string): { standing: Standing; checked?: Version } {
    const { files, versions = [], passed = false } = this.workOn(id);
    const checked = versions.find((version) => version.maxScore && sameFiles(version.files, files));
    return { standing: standingOf(files, versions, passed), checked };
  }

  /** When its file was last downloaded on this device, and whether the work is still the same. */
  lastExport(assignment: AssignmentView): { at: number; isCurrent: boolean } | undefined {
    const { at, work } = this.shelfOf(assignment).read();
    return at ? { at: Number(at), isCurrent: work === this.hashOf(assignment) } : undefined;
  }

  handIn(assignment: AssignmentView, name: string): void {
    const exercises = assignment.exercises.map(({ id }) => {
      const { versions, setAside, ...work } = this.workOn(id);
      return [id, { ...work, versions: versions?.filter(isPassing).slice(0, 1) }] as const;
    });
    const work = { exercises: Object.fromEntries(exercises), examples: {} };
    exportWork(this.storage, this.course, assignment.id, work, name);
    this.shelfOf(assignment).write('work', this.hashOf(assignment));
    this.shelfOf(assignment).write('at', String(Date.now()));
    this.update({});
  }

  private shelfOf({ id }: AssignmentView): Shelf {
    return this.storage.shelf('progress', `exported/${id}`);
  }

  private hashOf({ exercises }: AssignmentView): string {
    const files = exercises.map(({ id }) => Object.entries(this.workOn(id).files).sort());
    return hashText(JSON.stringify(files)).toString(36);
  }

  private async refresh(): Promise<void> {
    const ids = this.assignments.flatMap(({ exercises }) => exercises.map(({ id }) => id));
    const lists = await this.storage.readVersions(ids).catch(() => []);
    this.update({ versions: Object.fromEntries(ids.map((id, index) => [id, lists[index] ?? []])) });
  }
}
