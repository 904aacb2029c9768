import type { AgentRequest } from './agent.js';
import type { ModelReply, ModelRequest } from './tool-model.js';

/** What a real model is told about a tool. */
export interface ToolSpec {
  description?: string;
  /** A JSON Schema of `type: 'object'`, or the type of each argument, where all are required. */
  parameters?:
    Readonly<Record<string, 'string' | 'number' | 'boolean'>> | { type: 'object'; [more: string]: unknown };
}

export type ToolSpecs = Readonly<Record<string, ToolSpec>> | ((name: string) => ToolSpec | undefined);

/** What a real model must be told in order to replace a scripted one. No check reads it. */
export interface Brief {
  /** Sent as the system message. */
  instructions?: string;
  /** The tools that a request may name. One that is not here takes any object. */
  tools?: ToolSpecs;
  /** For an effect with arguments of its own: what to ask. */
  request?(...args: never[]): AgentRequest | ModelRequest;
  /** For an effect with a reply of its own: what the call gives. */
  reply?(reply: ModelReply): unknown;
  /** What the call gives in place of rejecting. Throw the error to let it through. */
  recover?(error: Error & { code: string }): unknown;
}
