export type { Finding, Message } from '../core/finding.js';
export { inspect } from '../core/inspect.js';
export type { PictureEdit, PictureSource, WrittenPicture } from '../core/pictures.js';
export type { JsonObject } from '../core/json.js';
export type { CallKind, CallStatus, CrashPoint, Replay, Trace, TranscriptLine } from '../core/trace.js';
export type { Flowchart, FlowEdge, FlowNode } from '../core/questions/flowchart/types.js';
export { FlowGraph } from '../core/questions/flowchart/graph.js';
export type { AnswerByKind, Answers } from '../core/questions/types.js';
export { type AgentRequest, type AgentScript, createAgent } from './agent.js';
export { requireText } from './arguments.js';
export type { Effect, Plan } from './calls.js';
export type { Failure, Fault } from './faults.js';
export type { MachineStep, StateChart } from '../core/machine.js';
export type { MachineRecord } from './machine.js';
export {
  type ChatMessage,
  type Conversation,
  createToolModel,
  type ModelReply,
  type ModelRequest,
  type ToolCall,
  type ToolModelOptions,
  type Turn,
} from './tool-model.js';
export { recoveryCrashPoints, type Trial, Trials, type TrialsDefinition } from './trials.js';
export { fieldsOf, mentions, mismatch, sameJson, textOf, throughJson } from './values.js';
export type { Entry } from './execution.js';
export { createFiles, type FilesApi, type SimulatedFiles } from './files.js';
export {
  allCrashPoints,
  callsNamed,
  distinctCrashPoints,
  everyCall,
  overlapFinding,
  peakInFlight,
  span,
  summedDuration,
  valueOf,
} from './measures.js';
export { createRandom, hashText, type Random } from './random.js';
export { type Call, type Ending, type Run, worldError } from './record.js';
export { replayOf } from './replay.js';
export { createStore, type SimulatedStore, type StoreApi, type StoreOptions } from './store.js';
export { type Space, World, type WorldOptions } from './world.js';
