import { Store } from '../platform/store.js';
import type { ExerciseStore } from '../state/exercise-store.js';
import { settingsShelf } from '../storage/shelves.js';
import { type Pane, type Region, REGIONS } from './pane.js';

/** In percent: the width of the left column, and the height of the upper region in each column. */
export const DEFAULT_SIZES = { columns: 33, left: 50, right: 52 };
export const [MIN_SIZE, MAX_SIZE] = [20, 80];
export type Divider = keyof typeof DEFAULT_SIZES;

export interface LayoutState {
  /** In the lesson, or in the workspace: side by side or, in a small window, as tabs. */
  mode: 'embedded' | 'split' | 'tabs';
  /** The region whose tab is selected. */
  front: Region;
  /** The region that is unfolded in the lesson, or takes its whole column in the workspace. */
  enlarged?: Region;
  /** The pane that `tools` shows. With none, it is folded in the lesson, and the workspace shows the first. */
  tool?: string;
  sizes: Record<Divider, number>;
}

const clamp = (size: number): number => Math.min(MAX_SIZE, Math.max(MIN_SIZE, Math.round(size * 10) / 10));

/** Which of an exercise's panes are in view, and how large. */
export class LayoutStore extends Store<LayoutState> {
  /** What was unfolded in the lesson, to restore when the workspace closes. */
  private inLesson: Pick<LayoutState, 'enlarged' | 'tool'> = {};

  constructor(
    readonly exercise: ExerciseStore,
    private readonly all: readonly Pane[],
  ) {
    super({ mode: 'embedded', front: 'task', sizes: DEFAULT_SIZES });
    let { request } = exercise.state;
    exercise.subscribe(() => {
      if (exercise.state.request === request) return;
      request = exercise.state.request;
      if (request) this.show(request.pane);
    });
  }

  panesIn(place: Pane['place']): Pane[] {
    return this.all.filter((pane) => pane.place === place && (pane.offered?.(this.exercise) ?? true));
  }

  /** The tool that the workspace opens with: the run or the console, and never the solution. A quiz has none. */
  get firstTool(): Pane | undefined {
    const [first] = this.panesIn('tools');
    return first?.keepMounted ? first : undefined;
  }

  get shownTool(): Pane | undefined {
    const tools = this.panesIn('tools');
    const { mode, tool } = this.state;
    return tools.find(({ id }) => id === tool) ?? (mode === 'embedded' ? undefined : this.firstTool);
  }

  setMode(mode: LayoutState['mode']): void {
    const { mode: before, enlarged, tool } = this.state;
    if (mode === before) return;
    if (mode === 'embedded') return this.update({ mode, ...this.inLesson });
    if (before !== 'embedded') return this.update({ mode });
    this.inLesson = { enlarged, tool };
    const front = this.exercise.state.standing === 'new' ? 'task' : 'editor';
    this.update({ mode, front, enlarged: undefined, sizes: this.storedSizes() });
  }

  select(front: Region): void {
    this.update({ front });
  }

  toggleEnlarged(region: Region): void {
    this.update({ enlarged: this.state.enlarged === region ? undefined : region });
  }

  toggleTool(id: string): void {
    const folds = this.state.mode === 'embedded' || !this.firstTool;
    if (folds && this.state.tool === id) this.update({ tool: undefined });
    else this.show(id);
  }

  /** Brings the verdict and its run into view, though not over a tool that is at work, such as the terminal. */
  showVerdict(): void {
    if (this.state.mode === 'embedded') return;
    this.update({
      front: 'results',
      enlarged: undefined,
      tool: this.shownTool?.keepMounted && this.state.tool,
    });
  }

  resize(divider: Divider, size: number): void {
    this.update({ sizes: { ...this.state.sizes, [divider]: clamp(size) }, enlarged: undefined });
  }

  rememberSize(divider: Divider): void {
    settingsShelf(this.exercise.storage).write(`size-${divider}`, String(this.state.sizes[divider]));
  }

  private show(id: string): void {
    const front = REGIONS.find((region) => this.panesIn(region).some((pane) => pane.id === id));
    if (!front) return;
    const { mode, enlarged, tool } = this.state;
    // What comes after the task itself, such as a diagram to draw, needs the room.
    const needsRoom = front === 'task' && id !== front;
    const stays = mode === 'embedded' || enlarged === front;
    this.update({
      front,
      enlarged: needsRoom ? front : stays ? enlarged : undefined,
      tool: front === 'tools' ? id : tool,
    });
  }

  private storedSizes(): LayoutState['sizes'] {
    const stored = settingsShelf(this.exercise.storage).read();
    const sizeOf = (divider: Divider): number =>
      clamp(Number(stored[`size-${divider}`]) || this.state.sizes[divider]);
    return { columns: sizeOf('columns'), left: sizeOf('left'), right: sizeOf('right') };
  }
}
