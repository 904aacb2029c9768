import type { Runtime } from '../../core/runtime.js';
import { obstacleHere, Unavailable } from '../../runtimes/webcontainer/obstacles.js';
import type { Server } from '../../runtimes/webcontainer/servers.js';
import { imported } from '../platform/download-error.js';
import { Store } from '../platform/store.js';
import { settingsShelf } from '../storage/shelves.js';
import type { ExerciseStore } from './exercise-store.js';
import type { Project } from './project.js';

export type Phase = 'booting' | 'mounting' | 'installing';

export interface ChoiceState {
  chosen: 'embedded' | 'webcontainer';
  /** The WebContainer's state, once it has been asked for. */
  container?: Phase | Project | Unavailable;
  /** What was started from this exercise's terminal and listens on a port, the newest last. */
  servers?: readonly Server[];
}

/** Where one exercise runs. Only `choose` and `runtime` contact StackBlitz, and both follow an act of the learner's. */
export class RuntimeChoice extends Store<ChoiceState> {
  private opening: Promise<Project> | undefined;

  constructor(private readonly exercise: ExerciseStore) {
    const { use } = exercise.view.webcontainer;
    super({ chosen: use === 'default' || use === 'required' ? 'webcontainer' : 'embedded' });
  }

  /** Loads the learner's last choice in this course, if the exercise allows a choice. It starts nothing. */
  restore(): void {
    const { runtime } = settingsShelf(this.exercise.storage).read();
    const isOpen = ['optional', 'default'].includes(this.exercise.view.webcontainer.use);
    if (isOpen && (runtime === 'embedded' || runtime === 'webcontainer')) this.update({ chosen: runtime });
  }

  choose(chosen: ChoiceState['chosen']): void {
    if (chosen !== this.state.chosen) settingsShelf(this.exercise.storage).write('runtime', chosen);
    this.update({ chosen });
    // A failure is reported through `state.container`.
    if (chosen === 'webcontainer') this.project().catch(() => undefined);
  }

  /** Rejects with `Unavailable` if the WebContainer is chosen and cannot start. */
  async runtime(): Promise<Runtime> {
    if (this.state.chosen === 'webcontainer') return (await this.project()).runtime;
    return (await imported(import('./engine.js'))).runtime;
  }

  private showServers(servers: readonly Server[]): void {
    const isNew = servers.length > (this.state.servers?.length ?? 0);
    this.update({ servers });
    // A suite may start servers of its own.
    if (isNew && this.exercise.state.activity !== 'checking') this.exercise.showPane('preview');
  }

  private project(): Promise<Project> {
    return (this.opening ??= this.open());
  }

  private async open(): Promise<Project> {
    const report = (container: ChoiceState['container']): void => this.update({ container });
    report('booting');
    try {
      const obstacle = await Promise.resolve(obstacleHere());
      if (obstacle) throw new Unavailable(obstacle);
      const project = await (
        await import('./project.js')
      ).openProject(this.exercise, report, (servers) => this.showServers(servers));
      report(project);
      return project;
    } catch (error) {
      const failure =
        error instanceof Unavailable ? error : new Unavailable(obstacleHere() ?? 'refused', error);
      this.opening = undefined;
      report(failure);
      throw failure;
    }
  }
}
