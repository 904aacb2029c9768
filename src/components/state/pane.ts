import type { ExerciseState } from './exercise-state.js';
import type { ExerciseStore } from './exercise-store.js';

/** All that a pane knows. It is rendered again whenever the state changes. */
export interface PaneProps {
  store: ExerciseStore;
  state: ExerciseState;
  lang: string;
  /** Whether the learner has it open. A pane that stays mounted while it is folded can put off its work. */
  shown: boolean;
}
