import { additionProblem, nameProblem, type NameProblem, ownNames } from '../../core/file-names.js';
import { Store } from '../platform/store.js';
import type { ExerciseStore } from '../state/exercise-store.js';
import { withChanges } from '../storage/saved-files.js';
import { renaming } from './rename.js';

export type Step =
  | { kind: 'add'; name: string }
  | { kind: 'rename'; name: string; from: string }
  | { kind: 'delete'; name: string; text: string };

export type Refusal = NameProblem | { key: 'gone'; values: { name: string } };

const byExercise = new WeakMap<ExerciseStore, OwnFiles>();

/** Adds, renames and deletes a learner's own files. An action that is refused changes nothing, and returns the reason. */
export class OwnFiles extends Store<{ done: readonly Step[] }> {
  /** One for each exercise, so that what can be undone outlasts the panel. */
  static of(exercise: ExerciseStore): OwnFiles {
    const own = byExercise.get(exercise) ?? new OwnFiles(exercise);
    byExercise.set(exercise, own);
    return own;
  }

  private constructor(private readonly exercise: ExerciseStore) {
    super({ done: [] });
  }

  get names(): string[] {
    return ownNames(this.exercise.state.files, this.exercise.view).sort();
  }

  add(name: string): Refusal | undefined {
    return this.record({ kind: 'add', name }, this.create(name, name.endsWith('.json') ? '{}\n' : ''));
  }

  rename(from: string, name: string): Refusal | undefined {
    return from === name ? undefined : this.record({ kind: 'rename', name, from }, this.move(from, name));
  }

  delete(name: string): Refusal | undefined {
    const text = this.exercise.state.files[name] ?? '';
    return this.record({ kind: 'delete', name, text }, this.remove(name));
  }

  /** Takes back the last step, and keeps what was typed since. A step whose file is gone is forgotten. */
  undo(): Refusal | undefined {
    const step = this.state.done.at(-1);
    if (!step) return undefined;
    const refusal =
      step.kind === 'add'
        ? this.remove(step.name)
        : step.kind === 'rename'
          ? this.move(step.name, step.from)
          : this.create(step.name, step.text);
    if (!refusal || refusal.key === 'gone') this.update({ done: this.state.done.slice(0, -1) });
    return refusal;
  }

  private record(step: Step, refusal: Refusal | undefined): Refusal | undefined {
    if (!refusal) this.update({ done: [...this.state.done, step] });
    return refusal;
  }

  private create(name: string, text: string): Refusal | undefined {
    const { state, view } = this.exercise;
    const problem = additionProblem(name, text, state.files, view);
    if (!problem) this.exercise.setFile(name, text);
    return problem;
  }

  private move(from: string, to: string): Refusal | undefined {
    const { state, view } = this.exercise;
    if (!this.names.includes(from)) return { key: 'gone', values: { name: from } };
    const problem = nameProblem(to, withChanges(state.files, { [from]: undefined }), view);
    if (!problem) this.exercise.setFiles(renaming(state.files, view.readOnly, from, to));
    return problem;
  }

  private remove(name: string): Refusal | undefined {
    if (!this.names.includes(name)) return { key: 'gone', values: { name } };
    this.exercise.deleteFile(name);
    return undefined;
  }
}
