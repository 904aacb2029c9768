// `ensayo/model`: the course's `agent` and `model`, answered by a real one.
import type { Tokens } from '../core/trace.js';
import type { AgentRequest } from '../sim/agent.js';
import type { Brief } from '../sim/brief.js';
import type { ModelReply, ModelRequest } from '../sim/tool-model.js';
import { ask } from './ask.js';
import { checkEndpoint, type Endpoint } from './endpoint.js';
import { agentRequest, type ChatRequest, specsFor, turnRequest } from './request.js';

export type { Tokens } from '../core/trace.js';
export type { AgentRequest } from '../sim/agent.js';
export type { ToolSpec } from '../sim/brief.js';
export type { ChatMessage, ModelReply, ModelRequest, ToolCall } from '../sim/tool-model.js';
export type { Endpoint } from './endpoint.js';
export type { ModelFailure } from './request.js';

export interface ConnectOptions extends Endpoint, Pick<Brief, 'instructions' | 'tools'> {
  /** Called for each reply that says what it used, even one that then rejects. */
  onUsage?(tokens: Tokens): void;
}

export interface Connection {
  agent(request: AgentRequest): Promise<string>;
  model(request: ModelRequest): Promise<ModelReply>;
}

/**
 * Connects to a real model. It contacts nothing until a call is made, and never retries. A call rejects with an `Error`
 * that is a `ModelFailure`.
 */
export function connect(options: ConnectOptions): Connection {
  const endpoint = checkEndpoint(options);
  async function call(request: ChatRequest, signal: AbortSignal | undefined): Promise<ModelReply> {
    const answer = await ask(endpoint, request, specsFor(request, options), signal);
    if (answer.tokens) options.onUsage?.(answer.tokens);
    if ('reply' in answer) return answer.reply;
    throw Object.assign(new Error(answer.error.message), answer.error);
  }
  return {
    agent: async (request) => (await call(agentRequest(request, options), request.signal)).content,
    model: async (request) => call(turnRequest(request, options), request.signal),
  };
}
