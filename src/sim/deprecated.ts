// These belong to `ensayo/grader`. `ensayo/sim` exports them too, since released graders import them from it.
export {
  /** @deprecated Import it from `ensayo/grader`. */
  type Trial,
  /** @deprecated Import it from `ensayo/grader`. */
  Trials,
  /** @deprecated Import it from `ensayo/grader`. */
  type TrialsDefinition,
} from './deprecated-trials.js';
export type {
  /** @deprecated Import it from `ensayo/grader`. */
  Finding,
  /** @deprecated Import it from `ensayo/grader`. */
  Message,
} from '../core/finding.js';
export {
  /** @deprecated Import it from `ensayo/grader`. */
  inspect,
} from '../core/inspect.js';
export type {
  /** @deprecated Import it from `ensayo/grader`. */
  PictureEdit,
  /** @deprecated Import it from `ensayo/grader`. */
  PictureSource,
  /** @deprecated Import it from `ensayo/grader`. */
  WrittenPicture,
} from '../core/pictures.js';
export {
  /** @deprecated Import it from `ensayo/grader`. */
  FlowGraph,
} from '../core/questions/flowchart/graph.js';
export type {
  /** @deprecated Import it from `ensayo/grader`. */
  Flowchart,
  /** @deprecated Import it from `ensayo/grader`. */
  FlowEdge,
  /** @deprecated Import it from `ensayo/grader`. */
  FlowNode,
} from '../core/questions/flowchart/types.js';
export type {
  /** @deprecated Import it from `ensayo/grader`. */
  AnswerByKind,
  /** @deprecated Import it from `ensayo/grader`. */
  Answers,
} from '../core/questions/types.js';
export {
  /** @deprecated Import it from `ensayo/grader`. */
  overlapFinding,
} from './measures.js';
export {
  /** @deprecated Import it from `ensayo/grader`. */
  mismatch,
} from './values.js';
