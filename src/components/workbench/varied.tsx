// The workbench of an exercise that varies by student. No other exercise loads it.
import type { VNode } from 'preact';
import type { Pane } from '../layout/pane.js';
import type { ExerciseStore } from '../state/exercise-store.js';
import type { PaneProps } from '../state/pane.js';
import type { ExerciseView } from '../state/view.js';
import { Task } from '../task/Task.js';
import { IdFirst, StudentId } from '../variants/StudentId.js';
import { VariedStore } from '../variants/varied-store.js';
import { createWorkbench } from './create.js';
import { PANES } from './panes.js';

/** The panes that show something of a variant. */
const VARYING = ['design', 'run', 'pictures', 'model', 'solution', 'author', 'runtime', 'download'];

const hasVariant = (store: ExerciseStore): boolean => (store as VariedStore).seen.variant !== undefined;

/** The same pane, offered only once there is a variant, and mounted again when the variant changes. */
function varying(pane: Pane): Pane {
  return {
    ...pane,
    View: (props) => <pane.View key={props.store.view.file} {...props} />,
    offered: (store) => hasVariant(store) && (pane.offered?.(store) ?? true),
  };
}

function OwnTask(props: PaneProps): VNode {
  return (
    <>
      <StudentId {...props} />
      {hasVariant(props.store) && <Task {...props} />}
    </>
  );
}

const VARIED_PANES: Pane[] = [
  ...PANES.map((pane) => {
    if (pane.id === 'task') return { ...pane, View: OwnTask };
    return VARYING.includes(pane.id) ? varying(pane) : pane;
  }),
  { id: 'id-first', place: 'notices', View: IdFirst, offered: (store) => !hasVariant(store) },
];

export function createVaried(view: ExerciseView): ReturnType<typeof createWorkbench> {
  return createWorkbench(view, new VariedStore(view), VARIED_PANES);
}
