import type { FunctionComponent } from 'preact';
import type { ExerciseStore } from '../state/exercise-store.js';
import type { PaneProps } from '../state/pane.js';
import type { IconName } from '../ui/Icon.js';

/** The four parts of the workspace. `tools` shows one of its panes at a time, and the others show all theirs. */
export const REGIONS = ['task', 'editor', 'results', 'tools'] as const;
export type Region = (typeof REGIONS)[number];

/** Strips for small things: by the title, under the editor, over the results, and the two at the foot. */
export type Bar = 'title' | 'actions' | 'verdict' | 'notices' | 'footer';

export interface Pane {
  /** Its `data-pane`, and what `showPane` and the workspace's address call it. */
  id: string;
  place: Region | Bar;
  View: FunctionComponent<PaneProps>;
  /** Whether this exercise has it now. Default: always. */
  offered?(store: ExerciseStore): boolean;
  /** The button that leads to it, in `task` and `tools`. */
  button?: {
    label(lang: string): string;
    /** A longer name, for screen readers and the tooltip. It holds the label's words. */
    name?(lang: string, shown: boolean): string;
    icon?: IconName;
    Badge?: FunctionComponent<PaneProps>;
  };
  /** In `tools`: it stays mounted while another pane is shown, from the start or from its first opening. */
  keepMounted?: 'always' | 'once opened';
}
